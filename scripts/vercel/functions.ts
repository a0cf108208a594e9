import { cpSync, lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { sumOf } from "../../lib/lists";
import type { Environment } from "../../lib/server/settings";
import { isolatedEnv, scratchFolder, start, type Program } from "../harness/processes";

/** A built function, alone in a folder with only its traced files. */
export type Bundle = { source: string; folder: string; files: string[]; bytes: number };

/** A function that is running. */
export type Running = Program & { port: number };

const SERVE: string = `
  const server = require("node:http").createServer(require("./___next_launcher.cjs"));
  server.listen(0, "127.0.0.1", () => console.log("port " + server.address().port + " open"));`;

/** Gives the folder of the function that serves a route. Many routes link to one function. */
export function sourceOf(project: string, route: string): string {
  return realpathSync(join(project, ".vercel", "output", "functions", `${route}.func`));
}

/** Copies a route's function out of the project, as Vercel would upload it. */
export function extractFunction(project: string, route: string): Bundle {
  const source = sourceOf(project, route);
  const folder = scratchFolder();
  cpSync(source, folder, { recursive: true });
  const config: { filePathMap: Record<string, string> } = JSON.parse(
    readFileSync(join(source, ".vc-config.json"), "utf8"),
  );
  for (const [to, from] of Object.entries(config.filePathMap)) {
    cpSync(join(project, from), join(folder, to), { recursive: true });
  }
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const sizes = files
    .map((file) => lstatSync(join(folder, file)))
    .filter((stat) => stat.isFile())
    .map((stat) => stat.size);
  return { source, folder, files, bytes: sumOf(sizes) };
}

/** Starts a function in a process of its own. */
export async function runFunction({ folder }: Bundle, settings: Environment): Promise<Running> {
  const env = isolatedEnv({ VERCEL: "1", VERCEL_ENV: "production", ...settings });
  const program = start(process.execPath, ["-e", SERVE], { cwd: folder, env });
  const [, port] = await program.waitFor(/port (\d+) open/);
  return { ...program, port: Number(port) };
}
