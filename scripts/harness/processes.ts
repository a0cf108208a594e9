import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Environment } from "../../lib/server/settings";

/** A child process, with its output and ways to wait for it or stop it. */
export type Program = {
  child: ChildProcess;
  output: () => string;
  /** Its exit code, or null if a signal ended it. */
  exited: Promise<number | null>;
  waitFor: (pattern: RegExp) => Promise<RegExpExecArray>;
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
};

const POLL_EVERY_MS: number = 10;
const MAX_WAIT_MS: number = 300_000;

// The exit code that shells give to a program that Ctrl-C ended.
const INTERRUPTED: number = 130;

const cleanups: (() => void)[] = [];
process.once("exit", () => {
  for (const cleanup of cleanups.toReversed()) cleanup();
});

/** Registers a cleanup for when this process exits. Cleanups run in reverse order. */
function atExit(cleanup: () => void): void {
  cleanups.push(cleanup);
}

/** Makes Ctrl-C an ordinary exit, so that the cleanups run. */
export function exitOnSignal(): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(INTERRUPTED));
}

/** Copies this process's environment, replacing the user's MARK settings with the given ones. */
export function isolatedEnv(settings: Environment = {}): NodeJS.ProcessEnv {
  const markSetting =
    /^(DATABASE_|POSTGRES_|DIRECT_URL|(NEXT)?AUTH_|MARK_|PORT$|VERCEL|NODE_ENV|NODE_OPTIONS|npm_lifecycle)/;
  const kept = Object.entries(process.env).filter(([name]) => !markSetting.test(name));
  return { ...Object.fromEntries(kept), ...settings } as NodeJS.ProcessEnv;
}

/** Starts a program that can't outlive this process. */
export function start(command: string, args: string[], options: SpawnOptions = {}): Program {
  const child = spawn(command, args, options);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  const exited = once(child, "close").then(([code]): number | null => code);
  atExit(() => child.kill(options.killSignal ?? "SIGKILL"));
  return {
    child,
    exited,
    output: () => output,
    waitFor: (pattern) =>
      waitUntil(`${pattern} from ${command}`, async () => {
        const ended = child.exitCode !== null || child.signalCode !== null;
        if (ended && !pattern.test(output)) throw new Error(`It stopped early:\n${output}`);
        return pattern.exec(output);
      }),
    stop: (signal = "SIGTERM") => {
      child.kill(signal);
      return exited;
    },
  };
}

/** Repeats a check until it gives a value, for at most five minutes. */
async function waitUntil<T>(what: string, check: () => Promise<T | null | false>): Promise<T> {
  const deadline = Date.now() + MAX_WAIT_MS;
  while (Date.now() < deadline) {
    const found = await check();
    if (found) return found;
    await setTimeout(POLL_EVERY_MS);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Creates a folder outside the checkout that is deleted when this process exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mark-test-"));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Finds a loopback port that nothing is using. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
