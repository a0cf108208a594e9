import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { isTurnOf, seenBy, type Duel, type DuelRequest, type Role } from "../../lib/duel/duel";
import { outcomeOf } from "../../lib/game/game";
import { casualRandom as random, pick } from "../../lib/game/random";
import type { DuelReply } from "../../lib/server/duels/play";
import type { OwnDuel } from "../../lib/server/duels/store";
import { freshName } from "../harness/browser-play";
import { callAction, getPage, RawError, sendForm, signUp, type Caller } from "../harness/client";
import { query } from "../harness/scratch-database";

/** A duel's two players, every state that either was shown, and what went wrong. */
export type Pair = { token: string; players: Caller[]; shown: OwnDuel[]; errors: string[] };

/** Seats two new players in a duel, each on an instance of their own where there are two. */
export async function pairUp(urls: string[]): Promise<Pair> {
  const players = await Promise.all(
    [urls[0]!, urls.at(-1)!].map(async (url) => ({
      url,
      cookie: (await signUp(url, freshName()))!,
    })),
  );
  const { redirect = "" } = await sendForm(players[0]!, "/duel", "invite", { offer: "surprise" });
  const token = redirect.split("/")[2]!;
  await sendForm(players[1]!, redirect, "accept", { token });
  return { token, players, shown: [], errors: [] };
}

/** Has both players poll and play until told to stop, with requests doubled, cut and crossed. */
export async function keepDuelling(pair: Pair, stop: AbortSignal): Promise<void> {
  await Promise.all(
    pair.players.map(async (player) => {
      while (!stop.aborted) {
        await takeStep(pair, player).catch(
          (error) => error instanceof RawError && pair.errors.push(error.message),
        );
        await setTimeout(100);
      }
    }),
  );
}

/** Checks that all that either player was shown is still so, and that every game replays. */
export async function auditDuels(url: string, pairs: Pair[]): Promise<void> {
  let games = 0;
  for (const { token, shown, errors } of pairs) {
    assert.equal(errors[0], undefined, `A duellist saw this: ${errors[0]}`);
    const [row] = await query<{ state: Duel }>(url, `SELECT state FROM "Duel" WHERE token = $1`, [
      token,
    ]);
    const states = new Map<number, Duel>();
    for (const { version, duel } of shown) {
      assert.deepEqual(
        duel,
        states.get(version) ?? duel,
        "One version of a duel was shown two ways.",
      );
      states.set(version, duel);
      checkKept(duel, row!.state);
    }
    for (const stored of row!.state.games) {
      const winner = ({ won: "host", lost: "friend", open: null } as const)[
        outcomeOf(seenBy("host", stored).game) ?? "open"
      ];
      assert.equal(
        winner,
        stored.resigned ? null : stored.winner,
        "A duel's game has the wrong winner.",
      );
    }
    games += row!.state.games.length;
  }
  const changes = pairs.reduce(
    (sum, { shown }) => sum + new Set(shown.map(({ version }) => version)).size,
    0,
  );
  console.log(`  Right: ${pairs.length} duels, ${games} games, ${changes} states shown.`);
}

/** Checks that an earlier state's games are the beginning of the stored ones. */
function checkKept(earlier: Duel, stored: Duel): void {
  earlier.games.forEach((game, index) => {
    const now = stored.games[index];
    assert.ok(
      now?.moves.startsWith(game.moves) && now.first === (game.first ?? now.first),
      "A duel lost a turn.",
    );
    assert.deepEqual(
      game.winner ? now : now?.start,
      game.winner ? game : game.start,
      "A duel's game changed.",
    );
  });
}

/** Polls once, and acts on what it shows. */
async function takeStep({ token, shown }: Pair, player: Caller): Promise<void> {
  const { status, body } = await getPage(player, `/api/duel/${token}`);
  if (status === 503) return;
  if (status !== 200) throw new RawError(`A poll answered ${status}.`);
  const own: OwnDuel = JSON.parse(body);
  shown.push(own);
  const request = chooseRequest(own.duel, own.role);
  if (!request) return;
  const caller = { ...player, cutAfterMs: random(10) === 0 ? random(100) : undefined };
  const replies = await Promise.all(
    pick([[1], [1, 2]], random).map(() =>
      callAction<DuelReply>(caller, `/duel/${token}`, "act", { token, request }),
    ),
  );
  for (const reply of replies) {
    if ("own" in reply) shown.push(reply.own);
    else if (reply.refusal !== "unavailable") {
      throw new RawError(`A duellist was refused: ${reply.refusal}`);
    }
  }
}

/** Asks for a rematch, moves or, now and then and in turn or not, resigns. */
function chooseRequest(duel: Duel, role: Role): DuelRequest | null {
  const [game, number] = [duel.games.at(-1)!, duel.games.length];
  if (game.winner) return duel.rematch === role ? null : { kind: "rematch", number };
  const move =
    random(20) === 0
      ? "resign"
      : isTurnOf(duel, role) && pick(game.first ? ["1", "d", "d"] : ["first", "second"], random);
  return move ? { kind: "turn", number, seen: game.moves.length, move } : null;
}
