import assert from "node:assert/strict";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runNpm } from "../../cli/setup/project.mjs";
import { itemAt } from "../../lib/lists";
import { whenReady } from "../harness/app";
import { playJourney } from "../harness/journey";
import {
  exitOnSignal,
  freePort,
  isolatedEnv,
  scratchFolder,
  start,
  type Program,
} from "../harness/processes";

/** Starts MARK on a port and a data directory. */
type Launch = (args: string[]) => Program;

// Commands of the installed package, in the order in which they are run, and what each prints.
const EXPECTED_OUTPUT: Record<string, RegExp> = {
  "--version": /^\d+\.\d+\.\d+$/m,
  "--help": /--data-dir/,
  "backup saved.jsonl": /Players saved: 1\n/,
  "restore saved.jsonl --data-dir copy": /Players restored: 1\n/,
  "rebuild-standings --data-dir copy": /Rebuilt/,
};

/** `npm run test:package`: plays a game through `npm start`, then through an installed package. */
export async function main([source]: string[]): Promise<void> {
  exitOnSignal();
  await testNpmStart();
  const packed = source ?? (await pack());
  await testInstalled(packed);
  console.log("npm start and the package passed.");
}

/** Plays a game on the embedded database through `npm start`. */
async function testNpmStart(): Promise<void> {
  console.log("Playing a game through npm start…");
  // A blank setting overrides the same setting in the developer's .env.
  const env = isolatedEnv({
    DATABASE_URL: "",
    DATABASE_URL_POOLED: "",
    POSTGRES_PRISMA_URL: "",
    POSTGRES_URL: "",
    AUTH_URL: "",
  });
  const npm = process.env.npm_execpath;
  assert.ok(npm, "Run this with npm run test:package.");
  const npmStart = [npm, "start", "--", "--host", "127.0.0.1", "--data-dir", scratchFolder()];
  await playWithRestart((args) => startAsInTerminal([...npmStart, ...args], env));
}

/** Runs Node so that stopping it sends Ctrl-C to all that it started, as a terminal does. */
function startAsInTerminal(args: string[], env: NodeJS.ProcessEnv): Program {
  const options = { cwd: ROOT, env, detached: true, killSignal: "SIGINT" } as const;
  const program = start(process.execPath, args, options);
  const { pid } = program.child;
  assert.ok(pid, "npm did not start.");
  return {
    ...program,
    stop: () => {
      process.kill(-pid, "SIGINT"); // A negative id stands for the whole process group.
      return program.exited;
    },
  };
}

/** Makes a tarball. */
async function pack(): Promise<string> {
  const folder = scratchFolder();
  await runNpm("npm pack", ["pack", "--pack-destination", folder]);
  const tarball = itemAt(readdirSync(folder), 0);
  return join(folder, tarball);
}

/** Installs the package outside the checkout, and uses each of its commands. */
async function testInstalled(source: string): Promise<void> {
  console.log(`Installing ${source}…`);
  const options = { cwd: scratchFolder(), env: isolatedEnv() };
  writeFileSync(join(options.cwd, "package.json"), "{}");
  await runNpm("Installing the package", ["install", source], options);
  const launcher = join(options.cwd, "node_modules", ".bin", "mark-game");
  await playWithRestart((args) => start(launcher, args, options));
  assert.ok(existsSync(join(options.cwd, ".data", "postgres")));
  assert.ok(!existsSync(join(options.cwd, "node_modules", "mark-game", ".data")));
  for (const [command, expected] of Object.entries(EXPECTED_OUTPUT)) {
    const args = ["exec", "--no", "--", "mark-game", ...command.split(" ")];
    const output = await runNpm(command, args, options);
    assert.match(output, expected);
  }
}

/** Plays a game that a restart interrupts. */
async function playWithRestart(launch: Launch): Promise<void> {
  const args = ["--port", String(await freePort())];
  let app = await whenReady(launch(args));
  try {
    await playJourney(app.url, {
      stop: () => app.stop(),
      start: async () => {
        app = await whenReady(launch(args));
      },
    });
  } finally {
    await app.stop();
  }
}
