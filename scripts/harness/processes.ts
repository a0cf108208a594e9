import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Environment } from "../../lib/server/settings";

/** A program that is running, or was. */
export type Program = {
  child: ChildProcess;
  output: () => string;
  /** Its exit code, or null if a signal ended it. */
  exited: Promise<number | null>;
  waitFor: (pattern: RegExp) => Promise<RegExpExecArray>;
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
};

const cleanups: Set<() => void> = new Set();
process.once("exit", () => [...cleanups].reverse().forEach((cleanup) => cleanup()));

/** Does something as this process exits. The last thing asked for is done first. */
function atExit(cleanup: () => void): void {
  cleanups.add(cleanup);
}

/** Makes Ctrl-C an ordinary exit, so that the cleanups run. */
export function exitOnSignal(): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
}

/** Gives this process's environment with none of the user's MARK settings, and these instead. */
export function isolatedEnv(settings: Environment = {}): NodeJS.ProcessEnv {
  const own =
    /^(DATABASE_|POSTGRES_|DIRECT_URL|(NEXT)?AUTH_|MARK_|PORT$|VERCEL|NODE_ENV|NODE_OPTIONS|npm_lifecycle)/;
  const kept = Object.entries(process.env).filter(([name]) => !own.test(name));
  return { ...Object.fromEntries(kept), ...settings } as NodeJS.ProcessEnv;
}

/** Starts a program that can't outlive this process. */
export function start(command: string, args: string[], options: SpawnOptions = {}): Program {
  const child = spawn(command, args, options);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => (output += chunk));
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
    stop: (signal = "SIGTERM") => (child.kill(signal), exited),
  };
}

/** Polls until a check gives something, for at most five minutes. */
async function waitUntil<T>(what: string, check: () => Promise<T | null | false>): Promise<T> {
  for (const deadline = Date.now() + 300_000; Date.now() < deadline; await setTimeout(10)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Creates a folder outside the checkout that goes when this process does. */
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
