import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, runNpm } from "../../cli/setup/project.mjs";
import type { Environment } from "../../lib/server/settings";
import { isolatedEnv, scratchFolder, start } from "../harness/processes";

// The CLI is 255 MB, so it is fetched here rather than with every install.
const CLI_VERSION: string = "58.11.0";
const CLI_FOLDER: string = join(ROOT, "node_modules", ".cache", `vercel-${CLI_VERSION}`);
const CLI: string = join(CLI_FOLDER, "node_modules", "vercel", "dist", "vc.js");

/** Copies the files that git would push, and links the copy to a project that needs no account. */
export async function copyProject(): Promise<string> {
  const project = scratchFolder();
  for (const file of await listProjectFiles()) cpSync(join(ROOT, file), join(project, file));
  const link = { projectId: "local", orgId: "local", settings: { framework: "nextjs" } };
  mkdirSync(join(project, ".vercel"));
  writeFileSync(join(project, ".vercel", "project.json"), JSON.stringify(link));
  return project;
}

/** Runs the real `vercel build --prod` in a project. */
export async function vercelBuild(project: string, settings: Environment): Promise<void> {
  if (!existsSync(CLI)) await fetchCli();
  const env = isolatedEnv({ ...settings, VERCEL_TELEMETRY_DISABLED: "1", NO_UPDATE_NOTIFIER: "1" });
  const args = [CLI, "build", "--prod", "--global-config", scratchFolder()];
  await run("vercel build", process.execPath, args, { cwd: project, env });
}

/** Checks that the project's build command fails with these settings, and says why. */
export async function expectFailedBuild(
  project: string,
  settings: Environment,
  reason: RegExp,
): Promise<void> {
  const env = isolatedEnv({ VERCEL: "1", VERCEL_ENV: "production", ...settings });
  const args = ["scripts/run.mjs", "scripts/vercel/build.ts"];
  const build = start(process.execPath, args, { cwd: project, env });
  assert.equal(await build.exited, 1);
  assert.match(build.output(), reason);
}

/** Lists the files that git tracks or would add, leaving out any that have been deleted. */
async function listProjectFiles(): Promise<string[]> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const listing = await run("Listing files", "git", args);
  return listing.split("\0").filter((name) => name && existsSync(join(ROOT, name)));
}

/** Installs Vercel's CLI in a folder of its own. */
async function fetchCli(): Promise<void> {
  const args = ["install", "--prefix", CLI_FOLDER, `vercel@${CLI_VERSION}`];
  await runNpm("Fetching Vercel's CLI", args);
}
