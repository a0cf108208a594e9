import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../../cli/setup/project.mjs";
import type { Environment } from "../../lib/server/settings";
import { runMark } from "../harness/app";
import { isolatedEnv, start, type Program } from "../harness/processes";

/** Runs a `mark-game` command with the launcher of one version of MARK. */
export type Version = (args: string[], settings: Environment) => Program;

/** A released commit, where its launcher is, and whether it had classes and duels. */
export type Release = { commit: string; launcher: string; hasClasses: boolean };

/** One release for each format that has been stored. */
export const RELEASES: Release[] = [
  { commit: "ace21b8", launcher: "scripts/mark.mjs", hasClasses: false },
  { commit: "ac1769c", launcher: "cli/mark.mjs", hasClasses: true },
  { commit: "430082f", launcher: "cli/mark.mjs", hasClasses: true },
];

/** The code in this checkout. */
export const TODAY: Version = runMark;

/**
 * Checks a release out into `.releases`, where it installs and builds itself when it is first
 * started.
 */
export async function checkOut({ commit, launcher }: Release): Promise<Version> {
  const folder = join(ROOT, ".releases", commit);
  if (!existsSync(folder)) {
    await run("git clone", "git", ["clone", "--no-checkout", ROOT, folder]);
    await run("git checkout", "git", ["-C", folder, "checkout", commit]);
  }
  return (args, settings) =>
    start(process.execPath, [launcher, ...args], { cwd: folder, env: isolatedEnv(settings) });
}
