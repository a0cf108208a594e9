// Which folder may import which. `npm run lint` checks these, counting imports of types too.

/** The folders of `lib/server`, from the bottom up. Each may import only those before it. */
const SERVER_LAYERS = [
  "database",
  "scores",
  "account",
  "ranked",
  "sprint",
  "duels",
  "progress",
  "classes",
  "home",
  "auth",
];

/** A route is a folder of `app` whose name doesn't start with `_`, with all that is inside it. */
const ROUTE = "^app/([^_/][^/]*)/";

const serverLayerRules = SERVER_LAYERS.map((layer, index) => {
  const above = [...SERVER_LAYERS.slice(index + 1), "export", "delete-player"];
  return {
    name: "server-layers-import-downward",
    from: { path: `^lib/server/${layer}/` },
    to: { path: `^lib/server/(${above.join("|")})[/.]` },
  };
});

const rules = [
  { name: "no-circles", from: {}, to: { circular: true } },
  { name: "every-import-resolves", from: {}, to: { couldNotResolve: true, path: "^(@/|\\.)" } },
  {
    name: "no-route-imports-another",
    // A route group's brackets stay out of `$1`, which is put into the next pattern unescaped.
    from: { path: "^app/\\(?([a-z][a-z0-9-]*)\\)?/" },
    to: { path: "^app/[^_]", pathNot: "^app/\\(?$1\\)?/" },
  },
  { name: "the-root-imports-no-route", from: { path: "^app/[^/]+$" }, to: { path: ROUTE } },
  { name: "shared-code-knows-no-route", from: { path: "^app/_" }, to: { path: "^app/[^_]" } },
  {
    name: "controls-and-hooks-know-no-subject",
    from: { path: "^app/_(ui|browser)/" },
    to: { path: "^app/_", pathNot: "^app/_(ui|browser|words|actions)/" },
  },
  { name: "lib-imports-downward", from: { path: "^lib/" }, to: { path: "^(app|cli|scripts)/" } },
  { name: "app-imports-downward", from: { path: "^app/" }, to: { path: "^(cli|scripts)/" } },
  { name: "cli-imports-downward", from: { path: "^cli/" }, to: { path: "^(app|scripts)/" } },
  ...serverLayerRules,
];

/** @type {import("dependency-cruiser").IConfiguration} */
const config = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: { path: "/generated/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};

export default config;
