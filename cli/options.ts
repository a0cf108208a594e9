import { parse as parseEnv } from "dotenv";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { parseArgs } from "node:util";
import untildify from "untildify";
import { causeOf } from "../lib/server/errors";
import { OperatorError } from "../lib/server/operator-error";
import { wholeNumber, type Environment } from "../lib/server/settings";
import { openText } from "./text";

/** What the command line and the settings ask of the launcher. */
export type Options = {
  command: string;
  operands: string[];
  host: string;
  port: number;
  dataDir: string;
};

const FLAGS = {
  host: { type: "string" },
  port: { type: "string" },
  "data-dir": { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Reads the command line. A flag wins over its setting. */
export function parseOptions(args: string[], env: Environment): Options {
  const { values, positionals } = splitArguments(args);
  const [command = "start", ...operands] = positionals;
  return {
    command: values.help ? "help" : values.version ? "version" : command,
    operands: operands.map(expandHome),
    host: values.host?.trim() || env.MARK_HOST?.trim() || "127.0.0.1",
    port:
      values.port === undefined
        ? parsePort("PORT", env.PORT || "3000")
        : parsePort("--port", values.port),
    dataDir: resolve(expandHome(values["data-dir"] || env.MARK_DATA_DIR?.trim() || ".data")),
  };
}

/** Adds a `.env` file's settings to those already set, and drops the blank ones. */
export async function loadEnvFile(file: string, env: Environment): Promise<void> {
  const fromFile = existsSync(file) ? parseEnv(await readEnvText(file)) : {};
  for (const [name, value] of Object.entries({ ...fromFile, ...env })) {
    if (value?.trim()) env[name] = value;
    else delete env[name];
  }
}

/** Separates flags from the command and its operands. */
function splitArguments(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new OperatorError(`${(error as Error).message.split(/\.\s/)[0]}. See --help.`);
  }
}

/** Checks a port number. 0 asks the system for a free port. */
function parsePort(source: string, text: string): number {
  const { data, error } = wholeNumber(0, 65_535).safeParse(text.trim() || NaN);
  if (error) throw new OperatorError(`${source} ${error.issues[0]?.message}, not "${text}".`);
  return data;
}

/** Reads `~` as the home folder, unless an earlier release has stored something at the path as written. */
function expandHome(path: string): string {
  return existsSync(path) ? path : untildify(path);
}

/** Reads a `.env` file, and refuses one in two encodings, part of which would be ignored. */
async function readEnvText(file: string): Promise<string> {
  const text = await readAll(openText(file)).catch((error: unknown) => {
    throw new OperatorError(`Can't read ${file} (${causeOf(error)}).`);
  });
  if (!text.includes("\0")) return text;
  throw new OperatorError(
    `${file} has NUL characters, as when PowerShell's >> adds a line. Retype that line in an editor, and save the file as UTF-8.`,
  );
}
