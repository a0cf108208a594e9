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

/** The three folders of `app` that every feature may use. */
const SHARED = "^app/_(ui|shell|transport)/";

/** Whatever in `app` is not in a folder that starts with `_`: pages, layouts and route handlers. */
const ROUTES = "^app/[^_]";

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
    name: "nothing-imports-a-route",
    from: { path: "^app/" },
    to: { path: ROUTES, pathNot: "\\.css$" },
  },
  { name: "shared-code-knows-no-feature", from: { path: SHARED }, to: { path: "^app/_features/" } },
  {
    name: "controls-know-no-frame",
    from: { path: "^app/_(ui|transport)/" },
    to: { path: "^app/_shell/" },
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
