import type { Browser } from "@playwright/test";
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { z } from "zod";
import { range } from "../../lib/range";
import { wholeNumber } from "../../lib/server/settings";
import { buildForTests, checkNoFaults, startApp } from "../harness/app";
import { launchBrowser } from "../harness/chromium";
import { exitOnSignal } from "../harness/processes";
import { checkAgreement, checkNoError, whenAtRest } from "./checks";
import { pickByName, pickByWeight } from "./dice";
import { gatherPeople, type Person } from "./people";
import { setCutOff, STEPS, WEIGHTS } from "./steps";

/** The first seed, how many seeds to run, and how many steps each takes. */
type Options = Record<"seed" | "runs" | "steps", number>;

const STEPS_BETWEEN_COMPARISONS: number = 20;
const MIN_SHARE_OF_PRESSES: number = 0.25;
const MAX_OPTION: number = 1_000_000;

/** `npm run test:wander`: a teacher and two pupils press whatever is on offer. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  const { seed: first, runs, steps } = readOptions(args);
  await buildForTests();
  const app = await startApp();
  const browser = await launchBrowser();
  const failed: number[] = [];
  for (const seed of range(first, first + runs - 1)) {
    if (!(await wander(browser, app.url, seed, steps))) failed.push(seed);
  }
  await browser.close();
  await app.stop();
  checkNoFaults(app);
  if (failed.length > 0) throw new Error(`These seeds failed: ${failed.join(", ")}.`);
}

/** Reads the command's options. */
function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: "string", default: "1" },
      runs: { type: "string", default: "10" },
      steps: { type: "string", default: "80" },
    },
  });
  const count = wholeNumber(1, MAX_OPTION);
  const { data } = z.object({ seed: count, runs: count, steps: count }).safeParse(values);
  if (!data) {
    throw new Error(`--seed, --runs and --steps are whole numbers from 1 to ${MAX_OPTION}.`);
  }
  return data;
}

/** Runs one seed, and says whether it passed. If not, it prints the steps. */
async function wander(
  browser: Browser,
  url: string,
  seed: number,
  steps: number,
): Promise<boolean> {
  const people = await gatherPeople(browser, url);
  const log: string[] = [];
  try {
    for (const step of range(1, steps)) {
      await takeStep(people, `${seed} ${step}`, log);
      if (step % STEPS_BETWEEN_COMPARISONS === 0 || step === steps) {
        await compareScreens(people, log);
      }
    }
    const presses = log.filter((line) => line.includes(', presses "')).length;
    assert.ok(presses >= steps * MIN_SHARE_OF_PRESSES, "Too little could be pressed.");
    console.log(`Seed ${seed} passed, with ${presses} presses.`);
    return true;
  } catch (error) {
    console.log(`Seed ${seed} failed:\n${log.join("\n")}\n${error}\n`);
    return false;
  } finally {
    await Promise.all(people.map(({ page }) => page.context().close()));
  }
}

/** Has someone do something, and checks that nobody has met an error. */
async function takeStep(people: Person[], seed: string, log: string[]): Promise<void> {
  const person = pickByName(seed, people, ({ name }) => name);
  await whenAtRest(person.page);
  const { pathname, search } = new URL(person.page.url());
  const step = STEPS[pickByWeight(seed, WEIGHTS)];
  await step(person, seed, (text) =>
    log.push(`  ${person.name}, at ${pathname}${search}, ${text}`),
  );
  for (const each of people) await checkNoError(each);
}

/** Brings every network back, and compares each screen with a fresh load. */
async function compareScreens(people: Person[], log: string[]): Promise<void> {
  log.push("  Everyone is online, and their screens are compared");
  for (const person of people.filter(({ isCutOff }) => isCutOff)) setCutOff(person, false);
  await Promise.all(people.map(checkAgreement));
  for (const person of people) await checkNoError(person);
}
