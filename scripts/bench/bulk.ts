import assert from "node:assert/strict";
import { join } from "node:path";
import { dayOf } from "../../lib/calendar";
import { runMark } from "../harness/app";
import { scratchFolder } from "../harness/processes";
import { scratchDatabase } from "../harness/scratch-database";
import { report } from "./figures";
import { fill } from "./fill";

/** How long a command took, and the most memory that it held. */
type Cost = { seconds: number; megabytes: number };

/** What each of the operator's commands cost on one database. */
type Costs = { backup: Cost; restore: Cost; rebuild: Cost };

// A player has three games on average, so these make 100,000 games and 1,000,000.
const FEW_PLAYERS: number = 33_334;
const MANY_PLAYERS: number = 333_334;

// The targets: how many times the time and the memory may grow, for ten times the games.
const MAX_TIME_GROWTH: number = 15;
const MAX_MEMORY_GROWTH: number = 1.5;

// Runs in the command's process. The figure is in kilobytes.
const PRINT_PEAK_MEMORY: string = `
  process.on("exit", () => console.log("peak " + process.resourceUsage().maxRSS));`;

/** Runs the three operator commands on 100,000 games and on 1,000,000. */
export async function benchBulk(serverUrl: string): Promise<void> {
  const few = await runCommands(serverUrl, FEW_PLAYERS);
  const many = await runCommands(serverUrl, MANY_PLAYERS);
  reportGrowth("backup", few.backup, many.backup);
  reportGrowth("restore", few.restore, many.restore);
  reportGrowth("rebuild-standings", few.rebuild, many.rebuild);
}

/** Reports what a command cost on the small database and on the large one. */
function reportGrowth(command: string, few: Cost, many: Cost): void {
  const fastEnough = many.seconds <= MAX_TIME_GROWTH * few.seconds;
  const smallEnough = many.megabytes <= MAX_MEMORY_GROWTH * few.megabytes;
  report(
    `${command}, 100,000 and 1,000,000 games`,
    `${describeCost(few)}, ${describeCost(many)}`,
    fastEnough && smallEnough,
  );
}

/** Writes a cost for the report. */
function describeCost({ seconds, megabytes }: Cost): string {
  return `${seconds.toFixed(1)} s in ${megabytes.toFixed(0)} MB`;
}

/** Backs up a filled database, restores it into another, and rebuilds that. */
async function runCommands(serverUrl: string, players: number): Promise<Costs> {
  const original = await scratchDatabase(serverUrl);
  const copy = await scratchDatabase(serverUrl);
  await fill(original.url, players, dayOf(new Date()));
  const file = join(scratchFolder(), "backup.jsonl");
  const backup = await costOf(original.url, "backup", file);
  const restore = await costOf(copy.url, "restore", file);
  const rebuild = await costOf(copy.url, "rebuild-standings");
  await Promise.all([original.close(), copy.close()]);
  return { backup, restore, rebuild };
}

/** Runs a `mark-game` command, which is made to print its peak memory as it exits. */
async function costOf(DATABASE_URL: string, ...args: string[]): Promise<Cost> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK_MEMORY)}`;
  const command = runMark(args, { DATABASE_URL, NODE_OPTIONS });
  const began = performance.now();
  const exitCode = await command.exited;
  const seconds = (performance.now() - began) / 1000;
  assert.equal(exitCode, 0, command.output());
  const kilobytes = /peak (\d+)\s*$/.exec(command.output())?.[1];
  assert.ok(kilobytes, "The command didn't print its peak memory.");
  return { seconds, megabytes: Number(kilobytes) / 1024 };
}
