import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { parse as parseEnv } from "dotenv";
import { wholeNumber, type Environment } from "../lib/server/settings";
import { OperatorError } from "../lib/server/errors";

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
    operands,
    host: values.host?.trim() || env.MARK_HOST?.trim() || "127.0.0.1",
    port:
      values.port === undefined
        ? parsePort("PORT", env.PORT || "3000")
        : parsePort("--port", values.port),
    dataDir: resolve(values["data-dir"] || env.MARK_DATA_DIR?.trim() || ".data"),
  };
}

/** Adds a `.env` file's settings to those already set, and drops the blank ones. */
export function loadEnvFile(file: string, env: Environment): void {
  const fromFile = existsSync(file) ? parseEnv(decodeText(readFileSync(file))) : {};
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

/** Decodes a text file as an editor saved it: UTF-8, or the UTF-16 that PowerShell writes. */
function decodeText(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}
