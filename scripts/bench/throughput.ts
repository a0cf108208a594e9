import assert from "node:assert/strict";
import { range } from "../../lib/range";
import { startApp } from "../harness/app";
import { sendForm, sendMove, signUp, type Caller } from "../harness/client";
import { query } from "../harness/scratch-database";
import { describeWaits, median, rateOf, report, spread, timed } from "./figures";
import { callerFor, deal, playTurn, SAFE_TURNS, statementsEach, type Site } from "./site";

const ROUNDS: number = 5;
const PLAYERS: number[] = range(1, 1000);

/** Compares mid-game turns with the floor, in alternating rounds, after one to warm up. */
export async function benchTurns(site: Site): Promise<void> {
  const [floors, turns]: [number[], number[]] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    const [floor, turn] = [await floorRate(site), await turnRate(site)];
    if (round > 0) [floors[round - 1], turns[round - 1]] = [floor, turn];
  }
  const ratios = turns.map((rate, round) => rate / floors[round]!);
  report("Floor, requests a second", spread(floors));
  report("Mid-game turns a second", spread(turns));
  report("Turns against the floor", spread(ratios, 2), median(ratios) >= 0.45);
  const statements = await statementsPerTurn(site);
  report("SQL statements in a mid-game turn", String(statements), statements <= 2);
}

/** Plays whole games, from "Play" to the result, at 16 and at 256 connections. */
export async function benchGames(site: Site): Promise<void> {
  const callers = await Promise.all(PLAYERS.map((id) => callerFor(site, id)));
  const loads = [16, 256].map((connections) => ({
    connections,
    rates: [] as number[],
    waits: [] as number[],
  }));
  for (let round = 0; round < 3; round++) {
    for (const { connections, rates, waits } of loads) {
      rates.push(
        await rateOf(500, connections, (n) =>
          playWholeGame(callers[n + (connections > 16 ? 500 : 0)]!, waits),
        ),
      );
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
 * Follows the server's heap, after a collection, through 400,000 turns. It takes that many to see past
 * the filling of Next's cache of addresses, which holds about 60,000 games' worth.
 */
export async function benchMemory(site: Site): Promise<void> {
  const heaps: number[] = [];
  for (let step = 1; step <= 10; step++) {
    for (let batch = 0; batch < 10; batch++) await turnRate(site);
    site.app.child.kill("SIGUSR2");
    const [, heap, rss] = await site.app.waitFor(
      new RegExp(`(?:heap (\\d+) rss (\\d+)\\.[^]*?){${step}}`),
    );
    heaps.push(Number(heap) / 1e6);
    console.log(
      `  ${40 * step},000 turns: heap ${heaps.at(-1)!.toFixed(1)} MB, resident ${(Number(rss) / 1e6).toFixed(0)} MB`,
    );
  }
  const [earlier, last] = [heaps[6]!, heaps[9]!];
  report(
    "Heap after 280,000 and 400,000 turns",
    `${earlier.toFixed(1)} MB, ${last.toFixed(1)} MB`,
    last <= 1.02 * earlier,
  );
}

/** Has thirty players sign up at once on the embedded database, and play ten games each with no pause. */
export async function benchClassroom(): Promise<void> {
  const app = await startApp();
  const callers = await Promise.all(
    range(1, 30).map(async (n) => ({
      url: app.url,
      cookie: (await signUp(app.url, `Pupil ${n}`))!,
    })),
  );
  const waits: number[] = [];
  await Promise.all(
    callers.map(async (caller) => {
      for (let game = 0; game < 10; game++) await playWholeGame(caller, waits);
    }),
  );
  report("Thirty players on the embedded database", describeWaits(waits));
  await app.stop();
}

/** Measures the move action refusing malformed input. */
async function floorRate(site: Site): Promise<number> {
  const caller = await callerFor(site, 1);
  return rateOf(4000, 16, async () =>
    assert.deepEqual(await sendMove(caller, { id: 1, seen: -1, move: "1" }), {
      kind: "failed",
      refusal: "bad-request",
    }),
  );
}

/** Measures mid-game turns, with the players taking turns, then clears their games away. */
async function turnRate(site: Site): Promise<number> {
  const games = await deal(site, PLAYERS, 100);
  const rates: number[] = [];
  for (let turn = 0; turn < SAFE_TURNS; turn++) {
    rates.push(await rateOf(games.length, 16, (n) => playTurn(games[n]!)));
  }
  await query(site.databaseUrl, `DELETE FROM "Game" WHERE id = ANY($1)`, [
    games.map(({ game }) => game.id),
  ]);
  return rates.length / rates.reduce((sum, rate) => sum + 1 / rate, 0);
}

/** Has Postgres count the statements that a hundred turns send. */
async function statementsPerTurn(site: Site): Promise<number> {
  const games = await deal(site, PLAYERS.slice(0, 100), 100);
  return statementsEach(site, games.length, (n) => playTurn(games[n]!));
}

/** Presses "Play" and divides to the end, noting how long each request took. Any refusal throws. */
async function playWholeGame(caller: Caller, waits: number[]): Promise<void> {
  const turn = { id: 0, seen: 0, move: "d" };
  waits.push(
    await timed(async () => {
      const { redirect = "", refusal } = await sendForm(caller, "/", "play", { mode: "classic" });
      assert.match(redirect, /^\/play\/\d+$/, `Play was refused: ${refusal}`);
      turn.id = Number(redirect.split("/")[2]);
    }),
  );
  for (let over = false; !over; turn.seen += 2) {
    waits.push(
      await timed(async () => {
        const reply = await sendMove(caller, turn);
        assert.ok(!("refusal" in reply), JSON.stringify(reply));
        assert.equal(reply.progress.moves[turn.seen], "d");
        over = reply.kind === "ended";
      }),
    );
  }
}
