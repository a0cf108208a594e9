import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** The files whose rights the table in class-rights/table.ts covers. */
export const CLASS_FILES = /^(_features\/classes|\(teach\))\//;

/** Lists the source files of `app`. */
export function appFiles() {
  return readdirSync("app", { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /\.tsx?$/.test(name));
}

/** Gathers the server actions in some of those files. */
export async function importActions(files) {
  const actions = {};
  for (const file of files) {
    if (/["']use server["']/.test(readFileSync(join("app", file), "utf8"))) {
      Object.assign(actions, await import(resolve("app", file)));
    }
  }
  return actions;
}
