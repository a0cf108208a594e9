import { IS_CHECKOUT, run, whenStale } from "./setup/project.mjs";

const SOURCES: string[] = [
  "app",
  "lib",
  "instrumentation.ts",
  "instrumentation-client.ts",
  "next.config.mjs",
  "postcss.config.mjs",
  "package-lock.json",
];

/** `npm run build`. */
export const main: () => Promise<void> = buildIfStale;

/** Builds the app if its sources have changed. A package comes already built. */
export async function buildIfStale(): Promise<void> {
  if (IS_CHECKOUT) {
    await whenStale(`${process.env.MARK_BUILD_DIR ?? ".next"}/mark-stamp`, SOURCES, build);
  }
}

/** Builds the app with webpack: Turbopack's output has links that don't survive `npm pack`. */
export async function build(): Promise<void> {
  console.log("Building the app (about a minute)…");
  await run(
    "Building",
    process.execPath,
    ["node_modules/next/dist/bin/next", "build", "--webpack"],
    {
      env: { ...process.env, NODE_ENV: "production" },
    },
  );
}
