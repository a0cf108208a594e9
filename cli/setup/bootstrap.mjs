// This folder is plain JavaScript with no dependencies: it runs before anything is installed.
import { fileURLToPath } from "node:url";
import { installIfStale } from "./install.mjs";
import { IS_CHECKOUT } from "./project.mjs";

/**
 * Prepares the project, then calls the `main` of a file, named from the project's folder.
 * A failure becomes one line and a non-zero exit.
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runScript(script, args) {
  try {
    requireNode(process.versions.node);
    Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" });
    if (IS_CHECKOUT) await installIfStale();
    const { register } = await import("tsx/esm/api");
    register({
      tsconfig: IS_CHECKOUT && fileURLToPath(new URL("../../tsconfig.json", import.meta.url)),
    });
    const { main } = await import(new URL(`../../${script}`, import.meta.url).href);
    await main(args);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    process.stderr.write(`Error: ${message}\n`);
    process.exit(1);
  }
}

/**
 * Refuses a version of Node that the dependencies don't support.
 * @param {string} version
 * @returns {void}
 */
export function requireNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(
    `MARK needs Node.js 20.19+, 22.12+ or 24+, and this is ${version}. See nodejs.org.`,
  );
}
