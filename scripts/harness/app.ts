import assert from "node:assert/strict";
import { join } from "node:path";
import { buildIfStale } from "../../cli/build";
import { ROOT } from "../../cli/setup/project.mjs";
import type { Environment } from "../../lib/server/settings";
import { isolatedEnv, scratchFolder, start, type Program } from "./processes";

/** A running copy of the game. */
export type App = Program & { url: string };

/** Where tests and benchmarks build, apart from what `npm start` serves. */
export const TEST_BUILD: string = process.env.TEST_BUILD_DIR ?? ".next-test";

/** Brings the test build up to date. */
export function buildForTests(): Promise<void> {
  process.env.MARK_BUILD_DIR = TEST_BUILD;
  return buildIfStale();
}

/** Runs the `mark-game` command on the test build, in a folder with none of the user's data. */
export function runMark(
  args: string[],
  settings: Environment = {},
  cwd: string = scratchFolder(),
): Program {
  const env = isolatedEnv({ MARK_BUILD_DIR: TEST_BUILD, PORT: "0", ...settings });
  return start(process.execPath, [join(ROOT, "cli", "mark.mjs"), ...args], { cwd, env });
}

/** Waits for a launcher to print its address. */
export async function whenReady(launcher: Program): Promise<App> {
  const [, url] = await launcher.waitFor(/ready at (\S+)[^]*Ctrl-C/);
  assert.ok(url, "The launcher printed no address.");
  return { ...launcher, url };
}

/** Checks that a server has logged no fault. */
export function checkNoFaults(app: App): void {
  assert.doesNotMatch(app.output(), /"level":"error"/);
}

/** Serves the test build on a free port. */
export function startApp(settings: Environment = {}, cwd?: string): Promise<App> {
  return whenReady(runMark([], settings, cwd));
}
