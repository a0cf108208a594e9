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
    process.env.NEXT_TELEMETRY_DISABLED = "1";
    process.env.CHECKPOINT_DISABLE = "1"; // Prisma's telemetry.
    if (IS_CHECKOUT) await installIfStale();
    await enableTypeScript();
    const { main } = await import(new URL(`../../${script}`, import.meta.url).href);
    await main(args);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    process.stderr.write(`Error: ${message}\n`);
    process.exit(1);
  }
}

/**
 * Lets this process import TypeScript. A package has no `tsconfig.json`, and must not pick up one
 * from the folder that it is run in.
 * @returns {Promise<void>}
 */
async function enableTypeScript() {
  const { register } = await import("tsx/esm/api");
  const tsconfig = fileURLToPath(new URL("../../tsconfig.json", import.meta.url));
  register({ tsconfig: IS_CHECKOUT ? tsconfig : false });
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
