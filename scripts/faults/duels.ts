import assert from "node:assert/strict";
import {
  isTurnOf,
  seenBy,
  type Duel,
  type DuelGame,
  type DuelRequest,
  type Role,
} from "../../lib/duel/duel";
import { currentState, outcomeOf, type Game } from "../../lib/game/game";
import { formatMoves } from "../../lib/game/move";
import { coinToss } from "../../lib/game/opponents";
import { casualRandom as random, pick } from "../../lib/game/random";
import { itemAt, sumOf } from "../../lib/lists";
import type { Live } from "../../lib/live";
import { isRefusal } from "../../lib/refusal";
import type { DuelReply } from "../../lib/server/duels/play";
import type { OwnDuel } from "../../lib/server/duels/store";
import { freshName } from "../harness/browser-play";
import { callAction, idIn, newAccount, RawError, sendForm } from "../harness/client";
import { fetchTopic } from "../harness/listening";
import { query } from "../harness/scratch-database";
import { countStatesShown, type Pair } from "./ledger";
import { listenUnreliably } from "./listeners";
import { callerOf, onceOrTwice, oneIn, sometimesCut, untilAnswered } from "./network";

// A request that runs its full time, this long after a move was confirmed, has missed the move.
const MISSED_AFTER_MS: number = 15_000;

/** Seats two new players in a duel, each on an instance of their own where there are two. */
export async function pairUp(urls: string[]): Promise<Pair> {
  const [host, friend] = await Promise.all([
    newAccount(itemAt(urls, 0), freshName()),
    newAccount(itemAt(urls, -1), freshName()),
  ]);
  const { redirect = "" } = await sendForm(host, "/duel", "invite", {
    offer: pick(["surprise", "heaps", "tiles2", "tiles6"], random),
  });
  const token = idIn(redirect);
  await sendForm(friend, redirect, "accept", { token });
  return { token, players: [host, friend], shown: [], confirmedAt: 0, heard: 0 };
}

/**
 * Has both players listen and play until told to stop. Some requests are doubled, some are cut off,
 * and some race each other.
 */
export async function keepDuelling(urls: string[], pair: Pair, stop: AbortSignal): Promise<void> {
  await Promise.all(pair.players.map((player) => keepListening(urls, pair, player, stop)));
}

/**
 * Checks that each stored duel agrees with every state that its players were shown, and that its
 * games replay.
 */
export async function auditDuels(url: string, pairs: Pair[]): Promise<void> {
  let games = 0;
  for (const { token, shown } of pairs) {
    const stored = await auditDuel(url, token, shown);
    games += stored.games.length;
  }
  const states = sumOf(pairs.map(countStatesShown));
  const heard = sumOf(pairs.map((pair) => pair.heard));
  console.log(
    `  Right: ${pairs.length} duels, ${games} games, ${states} states shown, ${heard} changes heard.`,
  );
}

/**
 * Checks one stored duel against every state that its players were shown, and gives the stored
 * duel.
 */
export async function auditDuel(url: string, token: string, shown: OwnDuel[]): Promise<Duel> {
  const stored = await readDuel(url, token);
  checkVersions(shown);
  for (const { duel } of shown) checkKept(duel, stored);
  for (const game of stored.games) checkWinner(game);
  return stored;
}

/** Reads a duel as it is stored. */
async function readDuel(url: string, token: string): Promise<Duel> {
  const sql = `SELECT state FROM "Duel" WHERE token = $1`;
  const [row] = await query<{ state: Duel }>(url, sql, [token]);
  assert.ok(row, "A duel was lost.");
  return row.state;
}

/** Checks that each version of a duel looked the same every time that it was shown. */
function checkVersions(shown: OwnDuel[]): void {
  const states = new Map<number, Duel>();
  for (const { version, duel } of shown) {
    const earlier = states.get(version);
    if (earlier) assert.deepEqual(duel, earlier, "One version of a duel was shown two ways.");
    states.set(version, duel);
  }
}

/** Checks that an earlier state's games are the beginning of the stored ones. */
function checkKept(earlier: Duel, stored: Duel): void {
  for (const [index, game] of earlier.games.entries()) {
    const now = stored.games[index];
    assert.ok(now, "A duel lost a game.");
    assert.ok(now.moves.startsWith(game.moves), "A duel lost a turn.");
    if (game.first) assert.equal(now.first, game.first, "A duel lost a turn.");
    if (game.winner) assert.deepEqual(now, game, "A duel's game changed.");
    else assert.deepEqual(now.start, game.start, "A duel's game changed.");
  }
}

/** Checks that a game's moves lead to its winner, or to none if it was resigned. */
function checkWinner(game: DuelGame): void {
  const expected = game.resigned ? null : game.winner;
  assert.equal(winnerOnBoard(game), expected, "A duel's game has the wrong winner.");
}

/** Replays a game's moves, and says who won by them, if anyone has. */
function winnerOnBoard(stored: DuelGame): Role | null {
  const { game } = seenBy("host", stored);
  const outcome = outcomeOf(game);
  if (!outcome) return null;
  return outcome === "won" ? "host" : "friend";
}

/**
 * Has one player act only on what held requests tell them. Once told to stop, they listen until
 * they have heard of every change that was confirmed.
 */
async function keepListening(
  urls: string[],
  pair: Pair,
  player: { cookie: string },
  stop: AbortSignal,
): Promise<void> {
  let live = await untilAnswered("a duel", () =>
    fetchTopic<OwnDuel>(callerOf(urls, player), `duel.${pair.token}`),
  );
  while (!stop.aborted || isBehind(pair, live)) {
    const request =
      !stop.aborted && !isBehind(pair, live) && chooseRequest(live.data.duel, live.data.role);
    if (request) await untilAnswered("a duel's move", () => act(urls, pair, player, request));
    const heard = await listenUnreliably(urls, player, live, stop.aborted ? undefined : stop);
    const isOverdue = isBehind(pair, live) && Date.now() - pair.confirmedAt > MISSED_AFTER_MS;
    assert.ok(heard !== live || !isOverdue, "A held request missed a change.");
    if (!heard || heard === live) continue;
    live = heard;
    pair.shown.push(live.data);
    pair.heard++;
  }
}

/** Says whether either player has been shown a later state of the duel than this one. */
function isBehind({ shown }: Pair, { data }: Live<OwnDuel>): boolean {
  return shown.some(({ version }) => version > data.version);
}

/** Sends a request once or twice. Gives true if the server answered it, and otherwise nothing. */
async function act(
  urls: string[],
  pair: Pair,
  player: { cookie: string },
  request: DuelRequest,
): Promise<true | undefined> {
  const { token } = pair;
  const caller = sometimesCut(callerOf(urls, player));
  const replies = await Promise.all(
    onceOrTwice(() => callAction<DuelReply>(caller, `/duel/${token}`, "act", { token, request })),
  );
  // A request that was overtaken is refused, but the refusal still shows the duel as it stands.
  for (const reply of replies.filter(({ own }) => !own)) {
    const refusal = isRefusal(reply) ? reply.refusal : JSON.stringify(reply);
    if (refusal !== "unavailable") throw new RawError(`A duellist was refused: ${refusal}`);
  }
  const states = replies.flatMap(({ own }) => own ?? []);
  if (states.length === 0) return undefined;
  pair.shown.push(...states);
  pair.confirmedAt = Date.now();
  return true;
}

/** Asks for a rematch if the game is over, and otherwise for a move. Null if the player waits. */
function chooseRequest(duel: Duel, role: Role): DuelRequest | null {
  const game = itemAt(duel.games, -1);
  const number = duel.games.length;
  if (game.winner) return duel.rematch === role ? null : { kind: "rematch", number };
  const { game: seen } = seenBy(role, game);
  const move = chooseMove(seen, isTurnOf(duel, role));
  return move ? { kind: "turn", number, seen: seen.moves.length, move } : null;
}

/** Picks any move if it is the player's turn. Now and then it resigns, whoever's turn it is. */
function chooseMove(game: Game, ownTurn: boolean): string | null {
  if (oneIn(20)) return "resign";
  if (!ownTurn) return null;
  if (!game.first) return pick(["first", "second"], random);
  return formatMoves([coinToss(currentState(game), random)]);
}
