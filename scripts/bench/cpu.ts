import { readFileSync } from "node:fs";
import { report, spread, timed } from "./figures";
import type { Site } from "./site";

const MAX_CPU_MS: number = 200;
const WARM_UPS: number = 2;
const ROUNDS: number = 9;
// Linux counts a process's time in hundredths of a second.
const TICK_MS: number = 10;

/** How many times {@link reportCpu} makes a request. */
export const TRIES: number = WARM_UPS + ROUNDS;

/**
 * Reports the app's CPU time for a request, and the elapsed time, which includes the database's
 * work. `request` is given the number of the try, counted from 0.
 */
export async function reportCpu(
  site: Site,
  name: string,
  request: (nth: number) => Promise<unknown>,
): Promise<void> {
  for (let nth = 0; nth < WARM_UPS; nth++) await request(nth);
  const cpu: number[] = [];
  const waits: number[] = [];
  for (let nth = WARM_UPS; nth < TRIES; nth++) {
    const before = cpuMsOf(site);
    waits.push(await timed(() => request(nth)));
    cpu.push(cpuMsOf(site) - before);
  }
  const figures = `${spread(cpu)} ms of CPU, in ${spread(waits)} ms`;
  report(name, figures, Math.max(...cpu) <= MAX_CPU_MS);
}

/** Reads how much CPU time all of the app's threads have used. */
export function cpuMsOf({ app }: Site): number {
  const status = readFileSync(`/proc/${app.child.pid}/stat`, "utf8");
  // After the program's name, in brackets, the 12th and 13th fields are its user and system time.
  const [user, system] = status
    .replace(/^.*\) /, "")
    .split(" ")
    .slice(11, 13);
  return TICK_MS * (Number(user) + Number(system));
}
