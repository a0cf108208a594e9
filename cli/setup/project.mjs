import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The project's folder. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Whether this is a clone, which installs and builds itself, or a package, which comes built. */
export const IS_CHECKOUT = existsSync(join(ROOT, "app"));

/**
 * Runs `make` unless it last succeeded with the same inputs. Paths are relative to the project.
 * @param {string} hashFile A file that remembers the inputs.
 * @param {string[]} inputs Files and folders.
 * @param {() => Promise<void>} make
 * @returns {Promise<void>}
 */
export async function whenStale(hashFile, inputs, make) {
  const file = join(ROOT, hashFile);
  const digest = hashFiles(inputs);
  if (existsSync(file) && readFileSync(file, "utf8") === digest) return;
  rmSync(file, { force: true });
  await make();
  writeFileSync(file, digest);
}

/**
 * Runs a program in the project's folder, showing its output only if it fails.
 * @param {string} task What to call it in the error.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<string>} What it printed.
 */
export function run(task, command, args, options = {}) {
  const child = spawn(command, args, { cwd: ROOT, ...options });
  const stop = child.kill.bind(child, "SIGTERM");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  process.once("exit", stop);
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code) => {
      process.off("exit", stop);
      if (code === 0) return resolve(output);
      process.stderr.write(output);
      reject(new Error(`${task} failed; its output is above.`));
    });
  });
}

/**
 * Runs npm: the copy that started this process, if one did.
 * @param {string} task
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<string>}
 */
export function runNpm(task, args, options = {}) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) return run(task, process.execPath, [npm, ...args], options);
  return run(task, "npm", args, { ...options, shell: process.platform === "win32" });
}

/**
 * Hashes the names and contents of the files at or under some paths.
 * @param {string[]} paths
 * @returns {string}
 */
function hashFiles(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) {
    hash.update(file);
    hash.update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/**
 * Lists the files at or under a path, in a fixed order.
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}
