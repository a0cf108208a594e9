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

const MAX_PORT: number = 65_535;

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
  const dataDir = values["data-dir"] || env.MARK_DATA_DIR?.trim() || ".data";
  return {
    command: commandOfFlags(values) ?? command,
    operands: operands.map(expandHome),
    host: values.host?.trim() || env.MARK_HOST?.trim() || "127.0.0.1",
    port: choosePort(values.port, env),
    dataDir: resolve(expandHome(dataDir)),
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
    const [firstSentence] = (error as Error).message.split(/\.\s/);
    throw new OperatorError(`${firstSentence}. See --help.`);
  }
}

/** Gives the command that `--help` or `--version` stands for, if either was passed. */
function commandOfFlags(flags: { help?: boolean; version?: boolean }): string | undefined {
  if (flags.help) return "help";
  if (flags.version) return "version";
  return undefined;
}

/** Takes the port from `--port`, or else from the settings. */
function choosePort(flag: string | undefined, env: Environment): number {
  if (flag !== undefined) return parsePort("--port", flag);
  return parsePort("PORT", env.PORT || "3000");
}

/** Checks a port number. 0 asks the system for a free port. */
function parsePort(source: string, text: string): number {
  // Blank text is made NaN, because it would otherwise be read as 0.
  const { data, error } = wholeNumber(0, MAX_PORT).safeParse(text.trim() || NaN);
  if (error) throw new OperatorError(`${source} ${error.issues[0]?.message}, not "${text}".`);
  return data;
}

/**
 * Reads `~` as the home folder. A path that exists as it is written is left alone, because an
 * earlier release may have kept its data in a folder that is really named `~`.
 */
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
