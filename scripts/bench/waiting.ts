import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { MAX_PUPILS } from "../../lib/classes/limits";
import { HOLD_MS } from "../../lib/live";
import { range } from "../../lib/range";
import { joinRoom, openRoom, type Room } from "../harness/classroom";
import type { Caller } from "../harness/client";
import { askForNews, fetchTopic } from "../harness/listening";
import { cpuMsOf } from "./cpu";
import { rateOf, report, spread } from "./figures";
import { statementsSoFar, type Site } from "./site";

const SETTLE_MS: number = 3 * HOLD_MS;
const WARM_UP_REQUESTS: number = 20;
const AT_ONCE: number = 8;
const ROUNDS: number = 3;

/** Measures what a full class costs the app while it sits on the class's page and nothing happens. */
export async function benchWaiting(site: Site): Promise<void> {
  const room = await openRoom(site.app.url);
  const pupils: Caller[] = [];
  for (const number of range(1, MAX_PUPILS)) pupils.push(await joinRoom(room, `Pupil ${number}`));
  await warmUp(pupils, room);
  const stop = new AbortController();
  setMaxListeners(MAX_PUPILS * 2, stop.signal);
  const listening = pupils.map((pupil, index) =>
    keepListening({ ...pupil, signal: stop.signal }, room, (index * HOLD_MS) / MAX_PUPILS),
  );
  await setTimeout(SETTLE_MS);
  const cpu: number[] = [];
  const statements: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const statementsBefore = await statementsSoFar(site);
    const cpuBefore = cpuMsOf(site);
    await setTimeout(HOLD_MS);
    cpu.push((1000 * (cpuMsOf(site) - cpuBefore)) / HOLD_MS);
    statements.push((1000 * ((await statementsSoFar(site)) - statementsBefore)) / HOLD_MS);
  }
  stop.abort();
  await Promise.all(listening);
  report(`${MAX_PUPILS} pupils who only listen, ms of CPU a second`, spread(cpu));
  report("Their SQL statements a second", spread(statements, 2));
}

/** Makes enough requests for the server's code to be compiled, as it would be well into a lesson. */
async function warmUp(pupils: Caller[], { classId }: Room): Promise<void> {
  const callers = range(1, WARM_UP_REQUESTS).flatMap(() => pupils);
  await rateOf(callers, AT_ONCE, (pupil) => fetchTopic(pupil, `calls.${classId}`));
}

/** Has a pupil open the class's page after a delay, and listen until their signal aborts. */
async function keepListening(pupil: Caller, { classId }: Room, delayMs: number): Promise<void> {
  await setTimeout(delayMs);
  const topics = [`calls.${classId}`, `class.${classId}.classic`];
  const known = await Promise.all(topics.map((topic) => fetchTopic(pupil, topic)));
  try {
    for (;;) await askForNews(pupil, known);
  } catch (error) {
    if (!pupil.signal?.aborted) throw error;
  }
}
