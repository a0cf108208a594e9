import assert from "node:assert/strict";
import { itemAt, sumOf } from "../../lib/lists";
import { range } from "../../lib/range";
import { startApp } from "../harness/app";
import { idIn, newAccount, sendForm, sendMove, type Caller } from "../harness/client";
import { query } from "../harness/scratch-database";
import { describeWaits, median, noteWait, rateOf, report, spread } from "./figures";
import {
  callerFor,
  deal,
  LONG_START,
  playTurn,
  SAFE_TURNS,
  statementsEach,
  type Site,
} from "./site";

/**
 * A group of players, how many of them play at once, and the rates and response times measured so
 * far.
 */
type Load = { connections: number; callers: Caller[]; rates: number[]; waits: number[] };

const PLAYERS: number[] = range(1, 1000);
const CONNECTIONS: number = 16;
const MANY_CONNECTIONS: number = 256;
const TURN_ROUNDS: number = 5;
const GAME_ROUNDS: number = 3;
const FLOOR_REQUESTS: number = 4000;
const PUPILS: number = 30;
const GAMES_EACH_PUPIL: number = 10;

// The heap is read ten times, after every ten batches of 4,000 turns.
const HEAP_READINGS: number = 10;
const BATCHES_PER_READING: number = 10;
const TURNS_PER_READING: number = BATCHES_PER_READING * PLAYERS.length * SAFE_TURNS;
const SETTLED_READING: number = 7;

// The targets.
const MIN_SHARE_OF_FLOOR: number = 0.45;
const MAX_TURN_STATEMENTS: number = 2;
const MAX_HEAP_GROWTH: number = 1.02;

/**
 * Compares mid-game turns with the floor, which is the rate of an action that does no work. The two
 * are measured in alternating rounds, after one round to warm up.
 */
export async function benchTurns(site: Site): Promise<void> {
  const rounds: { floor: number; turns: number }[] = [];
  for (let round = 0; round <= TURN_ROUNDS; round++) {
    const floor = await floorRate(site);
    const turns = await turnRate(site);
    if (round > 0) rounds.push({ floor, turns });
  }
  const ratios = rounds.map(({ floor, turns }) => turns / floor);
  report("Floor, requests a second", spread(rounds.map(({ floor }) => floor)));
  report("Mid-game turns a second", spread(rounds.map(({ turns }) => turns)));
  report("Turns against the floor", spread(ratios, 2), median(ratios) >= MIN_SHARE_OF_FLOOR);
  const statements = await statementsPerTurn(site);
  const met = statements <= MAX_TURN_STATEMENTS;
  report("SQL statements in a mid-game turn", String(statements), met);
}

/** Plays whole games, from "Play" to the result, at 16 and at 256 connections. */
export async function benchGames(site: Site): Promise<void> {
  const everyone = await Promise.all(PLAYERS.map((id) => callerFor(site, id)));
  const half = everyone.length / 2;
  const loads: Load[] = [
    { connections: CONNECTIONS, callers: everyone.slice(0, half), rates: [], waits: [] },
    { connections: MANY_CONNECTIONS, callers: everyone.slice(half), rates: [], waits: [] },
  ];
  for (let round = 0; round < GAME_ROUNDS; round++) {
    for (const { connections, callers, rates, waits } of loads) {
      const rate = await rateOf(callers, connections, (caller) => playWholeGame(caller, waits));
      rates.push(rate);
    }
  }
  for (const { connections, rates, waits } of loads) {
    report(
      `Whole games a second, ${connections} connections`,
      `${spread(rates)}; ${describeWaits(waits)}`,
    );
  }
}

/**
 * Follows the server's heap through 400,000 turns. Next keeps a cache of addresses, which grows for
 * about 60,000 games, so only the turns after that can show whether anything leaks.
 */
export async function benchMemory(site: Site): Promise<void> {
  const heaps: number[] = [];
  for (let reading = 1; reading <= HEAP_READINGS; reading++) {
    for (let batch = 0; batch < BATCHES_PER_READING; batch++) await turnRate(site);
    const { heap, resident } = await readMegabytes(site, reading);
    heaps.push(heap);
    const figures = `heap ${heap.toFixed(1)} MB, resident ${resident.toFixed(0)} MB`;
    console.log(`  ${turnsBy(reading)} turns: ${figures}`);
  }
  const settled = itemAt(heaps, SETTLED_READING - 1);
  const last = itemAt(heaps, -1);
  report(
    `Heap after ${turnsBy(SETTLED_READING)} and ${turnsBy(HEAP_READINGS)} turns`,
    `${settled.toFixed(1)} MB, ${last.toFixed(1)} MB`,
    last <= MAX_HEAP_GROWTH * settled,
  );
}

/** Has thirty players sign up at once on the embedded database, and play with no pause. */
export async function benchClassroom(): Promise<void> {
  const app = await startApp();
  const callers = await Promise.all(range(1, PUPILS).map((n) => newAccount(app.url, `Pupil ${n}`)));
  const waits: number[] = [];
  await Promise.all(
    callers.map(async (caller) => {
      for (let game = 0; game < GAMES_EACH_PUPIL; game++) await playWholeGame(caller, waits);
    }),
  );
  report("Thirty players on the embedded database", describeWaits(waits));
  await app.stop();
}

/** Has the server collect its garbage, and reads the memory that it then holds. */
async function readMegabytes(
  { app }: Site,
  reading: number,
): Promise<{ heap: number; resident: number }> {
  app.child.kill("SIGUSR2");
  // The output still has the earlier readings. A repeated group captures only its last match.
  const pattern = new RegExp(`(?:heap (\\d+) rss (\\d+)\\.[^]*?){${reading}}`);
  const [, heap, resident] = await app.waitFor(pattern);
  return { heap: Number(heap) / 1e6, resident: Number(resident) / 1e6 };
}

/** Formats the number of turns played before the nth reading of the heap. */
function turnsBy(reading: number): string {
  return (reading * TURNS_PER_READING).toLocaleString("en");
}

/** Measures the floor: how many malformed moves the move action refuses per second. */
async function floorRate(site: Site): Promise<number> {
  const caller = await callerFor(site, 1);
  return rateOf(range(1, FLOOR_REQUESTS), CONNECTIONS, async () => {
    const reply = await sendMove(caller, { id: 1, seen: -1, move: "1" });
    assert.deepEqual(reply, { refusal: "bad-request" });
  });
}

/** Measures mid-game turns, with the players taking turns, then clears their games away. */
async function turnRate(site: Site): Promise<number> {
  const games = await deal(site, PLAYERS, LONG_START);
  const secondsPerTurn: number[] = [];
  for (let turn = 0; turn < SAFE_TURNS; turn++) {
    const rate = await rateOf(games, CONNECTIONS, playTurn);
    secondsPerTurn.push(1 / rate);
  }
  const ids = games.map(({ game }) => game.id);
  await query(site.databaseUrl, `DELETE FROM "Game" WHERE id = ANY($1)`, [ids]);
  return SAFE_TURNS / sumOf(secondsPerTurn);
}

/** Has Postgres count the statements that a hundred turns send. */
async function statementsPerTurn(site: Site): Promise<number> {
  const games = await deal(site, PLAYERS.slice(0, 100), LONG_START);
  return statementsEach(site, games, playTurn);
}

/** Presses "Play" and divides to the end, noting how long each request took. A refusal throws. */
async function playWholeGame(caller: Caller, waits: number[]): Promise<void> {
  const { redirect = "", refusal } = await noteWait(waits, () =>
    sendForm(caller, "/", "play", { mode: "classic" }),
  );
  assert.match(redirect, /^\/play\/\d+$/, `Play was refused: ${refusal}`);
  const id = Number(idIn(redirect));
  for (let seen = 0; ; seen += 2) {
    const reply = await noteWait(waits, () => sendMove(caller, { id, seen, move: "d" }));
    assert.ok(!("refusal" in reply), JSON.stringify(reply));
    assert.equal(reply.state.moves[seen], "d");
    if (reply.state.outcome) return;
  }
}
