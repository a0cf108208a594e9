import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { casualRandom as random } from "../../lib/game/random";
import { isRefusal, type Refusal } from "../../lib/refusal";
import type { Deal, ScoredRun } from "../../lib/server/sprint/sprints";
import { COUNTDOWN_MS } from "../../lib/sprint/run";
import { rightAnswers, type Room } from "../harness/classroom";
import { callAction, sendForm, type FormReply } from "../harness/client";
import { query } from "../harness/scratch-database";
import type { Bot, RunAck } from "./ledger";
import { callerOf, passOverOutage, onceOrTwice, sometimesCut } from "./network";

const TEACHER_STEP_MS: number = 1000;
const STEPS_IN_A_CONTEST: number = 8;
const ANSWERING_MS: number = 1000;
const MAX_TRIES: number = 100;
const RETRY_MS: number = 100;

/** Plays a public sprint. */
export async function playSprint(urls: string[], bot: Bot): Promise<void> {
  const dealt = await sendForm(callerOf(urls, bot), "/sprint", "dealRun", {});
  await finishRun(urls, bot, dealt);
}

/** Plays the class's contest, if one is open. */
export async function takeContest(
  urls: string[],
  bot: Bot,
  { classId, path }: Room,
): Promise<void> {
  const dealt = await sendForm(callerOf(urls, bot), path, "enterContest", { classId });
  await finishRun(urls, bot, dealt);
}

/** Has the teacher start contests, twice at once, and end them, until told to stop. */
export async function keepHoldingContests(
  urls: string[],
  { teacher, classId, path }: Room,
  stop: AbortSignal,
): Promise<void> {
  for (let step = 1; !stop.aborted; step++) {
    const ending = step % STEPS_IN_A_CONTEST === 0;
    const actions = ending ? ["endContest"] : ["startContest", "startContest"];
    const sent = actions.map((action) =>
      sendForm(callerOf(urls, teacher), path, action, { classId }),
    );
    await Promise.all(sent.map((reply) => reply.catch(passOverOutage)));
    await setTimeout(TEACHER_STEP_MS);
  }
}

/** Checks every acknowledged run, and that no two contests were open at once. */
export async function auditSprints(url: string, bots: Bot[]): Promise<void> {
  const staying = bots.filter(({ leaving }) => !leaving);
  const runs = staying.flatMap((bot) => bot.runs);
  await checkRuns(url, runs);
  await checkContests(url);
  const sprints = countRuns(runs.filter(({ ruling }) => ruling !== "contest"));
  const contestRuns = countRuns(runs.filter(({ ruling }) => ruling === "contest"));
  console.log(`  Right: ${sprints} sprints, ${contestRuns} contest runs.`);
}

/**
 * Sends answers for a sprint, if one was dealt, retrying until the server confirms. Often two
 * different sets of answers race.
 */
async function finishRun(urls: string[], bot: Bot, { id, numbers }: FormReply): Promise<void> {
  if (!id || !numbers) return;
  await setTimeout(COUNTDOWN_MS + ANSWERING_MS);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    await Promise.all(
      onceOrTwice(() => sendAnswers(urls, bot, { id, numbers }).catch(passOverOutage)),
    );
    await setTimeout(RETRY_MS);
    if (bot.runs.at(-1)?.id === id) return;
  }
}

/** Sends a few right answers, and records the result if it is acknowledged. */
async function sendAnswers(
  urls: string[],
  bot: Bot,
  { id, numbers }: Pick<Deal, "id" | "numbers">,
): Promise<void> {
  const caller = sometimesCut(callerOf(urls, bot));
  const sent = { id, answers: rightAnswers(numbers, random(5)) };
  const reply = await callAction<ScoredRun | Refusal>(caller, "/sprint", "sendAnswers", sent);
  if (!isRefusal(reply)) bot.runs.push({ id, score: reply.score, ruling: reply.ruling });
}

/** Checks that each run is stored with the result that was acknowledged. */
async function checkRuns(url: string, runs: RunAck[]): Promise<void> {
  const rows = await query<RunAck>(url, `SELECT id::int, score, ruling FROM "Sprint"`);
  for (const run of runs) {
    const stored = rows.find(({ id }) => id === run.id);
    assert.deepEqual(stored, run, "An acknowledged run changed.");
  }
}

/** Checks that no contest started before an earlier one had ended. */
async function checkContests(url: string): Promise<void> {
  const overlaps = await query(
    url,
    `SELECT
     FROM "Contest" earlier
     JOIN "Contest" later ON earlier.id < later.id AND later."startedAt" < earlier."endsAt"`,
  );
  assert.equal(overlaps.length, 0, "Two contests were open at once.");
}

/** Counts distinct runs. The server may have acknowledged the same run more than once. */
function countRuns(runs: RunAck[]): number {
  return new Set(runs.map(({ id }) => id)).size;
}
