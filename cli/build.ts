import { randomBytes } from "node:crypto";
import { LANGUAGES } from "../lib/languages";
import { IS_CHECKOUT, run, whenStale } from "./setup/project.mjs";

const SOURCES: string[] = [
  "app",
  "lib",
  "worker",
  ...LANGUAGES.map((language) => `messages/${language}.json`),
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
  if (!IS_CHECKOUT) return;
  const buildDir = process.env.MARK_BUILD_DIR ?? ".next";
  await whenStale(`${buildDir}/mark-stamp`, SOURCES, build);
}

/** Builds the app with webpack: Turbopack's output has links that don't survive `npm pack`. */
export async function build(): Promise<void> {
  console.log("Building the app (about a minute)…");
  const args = ["node_modules/next/dist/bin/next", "build", "--webpack"];
  // Next makes the actions' ids from this key, and by itself would keep one for two weeks. With a new
  // key, a tab from any other build finds its action unknown, and reloads.
  const NEXT_SERVER_ACTIONS_ENCRYPTION_KEY = randomBytes(32).toString("base64");
  await run("Building", process.execPath, args, {
    env: { ...process.env, NODE_ENV: "production", NEXT_SERVER_ACTIONS_ENCRYPTION_KEY },
  });
}
