import { run, runNpm, whenStale } from "./project.mjs";

/**
 * Installs the dependencies and generates the Prisma client, where they are missing or stale.
 * @returns {Promise<void>}
 */
export async function installIfStale() {
  await whenStale("node_modules/.mark-stamp", ["package.json", "package-lock.json"], install);
  const inputs = ["prisma/schema.prisma", "package-lock.json"];
  await whenStale("lib/server/database/generated/.mark-stamp", inputs, generateClient);
}

/**
 * Brings `node_modules` in line with the lock file. Unlike `npm ci`, it keeps what is up to date.
 * @returns {Promise<void>}
 */
async function install() {
  console.log("Installing dependencies (a minute or two the first time)…");
  const args = ["install", "--include=dev", "--no-save", "--no-audit", "--no-fund", "--no-dry-run"];
  // The flag keeps the `prepare` script of this install from starting another.
  await runNpm("Installing", args, { env: { ...process.env, MARK_INSTALLING: "true" } });
}

/**
 * Generates the Prisma client from the schema.
 * @returns {Promise<void>}
 */
async function generateClient() {
  console.log("Generating the database client…");
  const args = ["node_modules/prisma/build/index.js", "generate"];
  await run("Generating the client", process.execPath, args);
}
