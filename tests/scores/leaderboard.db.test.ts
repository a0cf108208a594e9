import { expect, test } from "vitest";
import { bestStretch } from "@/lib/modes/classic";
import { formatCursor, parseCursor } from "@/lib/scores/cursor";
import { takeTurn } from "@/lib/server/ranked/turn";
import { readOwnRow, readPage } from "@/lib/server/scores/leaderboard";
import { addGame, addPlayer, addResult, setUpWorld, times } from "../support/world";

const world = setUpWorld();

async function addPlayersWithScores(scores) {
  const players = [];
  for (const n of scores.keys()) players.push(await addPlayer(world, `P${n}`));
  await times(scores.length, async (n) => {
    await addResult(world, players[n], false);
    for (let win = 0; win < scores[n]; win++) await addResult(world, players[n], true);
  });
  return players;
}

test("equal scores share a rank, the older account first; no finished game, no row", async () => {
  await addPlayersWithScores([1, 2, 3, 2]);
  await addGame(world, await addPlayer(world, "Idle"), 5);
  const { rows } = await readPage(world.db, "classic");
  expect(rows.map(({ rank, name, score, won, lost }) => [rank, name, score, won, lost])).toEqual([
    [1, "P2", 3, 3, 1],
    [2, "P1", 2, 2, 1],
    [2, "P3", 2, 2, 1],
    [4, "P0", 1, 1, 1],
  ]);
});

test("a result reports the score and rank before and after", async () => {
  const [low] = await addPlayersWithScores([1, 2, 3]);
  expect((await addResult(world, low, true)).report).toEqual({
    before: { score: 1, rank: 3 },
    after: { score: 2, rank: 2 },
    listed: true,
  });
});

test("cursors page forward and back through ties, with true ranks", async () => {
  const players = await addPlayersWithScores(Array.from({ length: 105 }, (_, n) => n % 3));
  const first = await readPage(world.db, "classic");
  const second = await readPage(world.db, "classic", {
    after: parseCursor(formatCursor(first.next)),
  });
  const third = await readPage(world.db, "classic", { after: second.next });
  expect([first, second, third].map(({ rows }) => rows.length)).toEqual([50, 50, 5]);
  expect([first.previous, third.next]).toEqual([undefined, undefined]);
  const expected = [2, 1, 0].flatMap((score) =>
    players.filter((_, n) => n % 3 === score).map(({ id }) => [id, 1 + 35 * (2 - score)]),
  );
  expect(
    [first, second, third].flatMap(({ rows }) => rows.map((row) => [row.playerId, row.rank])),
  ).toEqual(expected);
  expect(await readPage(world.db, "classic", { before: third.previous })).toEqual(second);
  expect(await readPage(world.db, "classic", { before: second.previous })).toEqual(first);
  expect(await readOwnRow(world.db, "classic", players[102].id)).toMatchObject({
    rank: 71,
    name: "P102",
  });
});

test("the stored score is the best stretch in the order started, whatever the order finished", async () => {
  const ada = await addPlayer(world);
  const games = [];
  for (let n = 0; n < 130; n++) games.push(await addGame(world, ada, 1));
  const open = [...games];
  while (open.length > 10) {
    const [game] = open.splice(world.random(open.length), 1);
    const move = world.random(3) ? "1" : "resign";
    const { state, report } = await takeTurn(world, ada, { id: game.id, seen: 0, move });
    game.outcome = state.outcome;
    expect(report.after.score).toBe(bestStretch(games));
  }
});
