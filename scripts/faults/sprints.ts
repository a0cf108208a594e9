import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { casualRandom as random, pick } from "../../lib/game/random";
import { isRefusal, type Refusal } from "../../lib/refusal";
import type { ScoredRun } from "../../lib/server/sprints/sprints";
import { COUNTDOWN_MS } from "../../lib/sprint/run";
import { freshName } from "../harness/browser-play";
import { rightAnswers, type Room } from "../harness/classroom";
import { callAction, RawError, sendForm, type FormReply } from "../harness/client";
import { query } from "../harness/scratch-database";
import { callerOf, type Bot } from "./bot";

/** A run's result, as the server acknowledged it. */
export type RunAck = Pick<ScoredRun, "score" | "ruling"> & { id: number };

/** A player's name in the class, and whether they were last told that they are in it, or don't know. */
export type Place = { name: string; member?: boolean };

/** Plays a public sprint. */
export async function playSprint(urls: string[], bot: Bot): Promise<void> {
  await answer(urls, bot, await sendForm(callerOf(urls, bot), "/sprint", "dealRun", {}));
}

/** Joins the class, twice at once, and then leaves it or takes its contest. */
export async function attendClass(
  urls: string[],
  bot: Bot,
  { code, classId, path }: Room,
): Promise<void> {
  const place = (bot.place ??= { name: freshName() });
  place.member ||= undefined;
  const joins = await Promise.all(
    [1, 2].map(() => sendForm(callerOf(urls, bot), "/join", "join", { code, name: place.name })),
  );
  for (const { refusal } of joins) {
    if (refusal && refusal !== "unavailable") throw new RawError(`A pupil was refused: ${refusal}`);
  }
  if (!joins.some(({ redirect }) => redirect === path)) return;
  place.member = true;
  if (bot.runs.length === 0 || random(2) > 0) {
    return answer(
      urls,
      bot,
      await sendForm(callerOf(urls, bot), path, "enterContest", { classId }),
    );
  }
  place.member = undefined;
  const { redirect } = await sendForm(callerOf(urls, bot), path, "leaveClass", {
    classId,
    sure: "on",
  });
  if (redirect === "/classes?left") place.member = false;
}

/** Has the teacher start contests, twice at once, and end them, until told to stop. */
export async function keepTeaching(
  urls: string[],
  { teacher, classId, path }: Room,
  stop: AbortSignal,
): Promise<void> {
  for (let step = 0; !stop.aborted; step++) {
    const actions = step % 8 === 7 ? ["endContest"] : ["startContest", "startContest"];
    await Promise.allSettled(
      actions.map((action) => sendForm(callerOf(urls, teacher), path, action, { classId })),
    );
    await setTimeout(1000);
  }
}

/** Checks every acknowledged run and place, and that no two contests were open at once. */
export async function auditSprints(url: string, bots: Bot[]): Promise<void> {
  const stored = await query<RunAck>(url, `SELECT id::int, score, ruling FROM "Sprint"`);
  const names = (await query<{ name: string }>(url, `SELECT name FROM "Member"`)).map(
    ({ name }) => name,
  );
  const staying = bots.filter(({ leaving }) => !leaving);
  const [runs, places] = [
    staying.flatMap(({ runs }) => runs),
    staying.flatMap(({ place }) => (place?.member === undefined ? [] : place)),
  ];
  for (const run of runs) {
    assert.deepEqual(
      stored.find(({ id }) => id === run.id),
      run,
      "An acknowledged run changed.",
    );
  }
  for (const { name, member } of places) {
    assert.equal(names.includes(name), member, `${name}'s place in the class is wrong.`);
  }
  const overlaps = await query(
    url,
    `SELECT FROM "Contest" a JOIN "Contest" b ON a.id < b.id AND b."startedAt" < a."endsAt"`,
  );
  assert.equal(overlaps.length, 0, "Two contests were open at once.");
  const [inContests, others] = [true, false].map(
    (wanted) =>
      new Set(runs.filter(({ ruling }) => (ruling === "contest") === wanted).map(({ id }) => id))
        .size,
  );
  console.log(
    `  Right: ${others} sprints, ${inContests} contest runs, ${places.length} places in a class.`,
  );
}

/** Sends a dealt run's answers: often raced by different ones, or cut off, and again until one is confirmed. */
async function answer(urls: string[], bot: Bot, { id, numbers }: FormReply): Promise<void> {
  if (!id || !numbers) return;
  await setTimeout(COUNTDOWN_MS + 1000);
  for (let tries = 0; tries < 100 && bot.runs.at(-1)?.id !== id; tries++) {
    await Promise.allSettled(
      pick([[1], [1, 2]], random).map(async () => {
        const caller = {
          ...callerOf(urls, bot),
          cutAfterMs: random(10) === 0 ? random(100) : undefined,
        };
        const reply = await callAction<ScoredRun | Refusal>(caller, "/sprint", "sendAnswers", {
          id,
          answers: rightAnswers(numbers, random(5)),
        });
        if (!isRefusal(reply)) bot.runs.push({ id, score: reply.score, ruling: reply.ruling });
      }),
    );
    await setTimeout(100);
  }
}
