import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OperatorError } from "../lib/server/operator-error";
import { backup, rebuild, restore } from "./maintenance";
import { loadEnvFile, parseOptions, type Options } from "./options";
import { serve } from "./serve";
import { IS_CHECKOUT, ROOT } from "./setup/project.mjs";

/** A command: the operands it needs, and what it does. */
type Command = { operands: string[]; run: (options: Options) => void | Promise<void> };

const HELP: string = `Usage: mark-game [command] [options]

Commands:
  start               Serve the game (the default)
  backup FILE         Save every account and game to FILE
  restore FILE        Load a backup into a database that has no accounts
  rebuild-standings   Recompute every leaderboard and teacher's table

Options:
  --port NUMBER       The port to listen on (PORT; default 3000)
  --host ADDRESS      0.0.0.0 lets other devices in (MARK_HOST; default 127.0.0.1)
  --data-dir FOLDER   Where the embedded database lives (MARK_DATA_DIR; default .data)
  --help              Show this
  --version           Show the version

Settings are also read from .env in the current folder. With DATABASE_URL, every
command uses that Postgres server instead of the embedded database. On the
embedded database, stop the server before backup, restore or rebuild-standings.`;

const COMMANDS: Record<string, Command> = {
  start: { operands: [], run: (options) => serve(options, false) },
  backup: { operands: ["FILE"], run: backup },
  restore: { operands: ["FILE"], run: restore },
  "rebuild-standings": { operands: [], run: rebuild },
  help: { operands: [], run: () => console.log(HELP) },
  version: { operands: [], run: () => console.log(readVersion()) },
};

// A package has no sources for the development server to serve.
if (IS_CHECKOUT) COMMANDS.dev = { operands: [], run: (options) => serve(options, true) };

/** Runs the `mark-game` command. */
export async function main(args: string[]): Promise<void> {
  await loadEnvFile(".env", process.env);
  const options = parseOptions(args, process.env);
  const command = Object.hasOwn(COMMANDS, options.command) ? COMMANDS[options.command] : undefined;
  if (!command) throw new OperatorError(`There is no command "${options.command}". See --help.`);
  if (options.command !== "help" && options.operands.length !== command.operands.length) {
    const usage = ["mark-game", options.command, ...command.operands].join(" ");
    throw new OperatorError(`Usage: ${usage}`);
  }
  await command.run(options);
}

/** Reads the package's version. */
function readVersion(): string {
  const manifest = readFileSync(join(ROOT, "package.json"), "utf8");
  return JSON.parse(manifest).version;
}
