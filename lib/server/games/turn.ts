import { withReply } from "../../game/opponents";
import type { Random } from "../../game/random";
import { applyTurn, isStale, parseTurn, type TurnRequest } from "../../game/turn";
import { MODES } from "../../ranking/modes";
import { stateOf, type GameState, type RankedGame, settle } from "../../ranking/ranked-game";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { findPlayer, lockPlayer } from "../accounts/players";
import { takeReminder } from "../accounts/reminder";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import { recordResult, type RankChange } from "../standings/record";
import { findGame, saveLastTurn, saveTurn, type GameChange } from "./store";

/** The answer to a turn. Tabs opened under an earlier release read every field but `kind`. */
export type TurnReply =
  | { kind: "continued"; progress: GameState }
  | { kind: "ended"; progress: GameState; report: RankChange; remind: boolean }
  | ({ kind: "rejected"; progress: GameState } & Refusal)
  | ({ kind: "failed" } & Refusal);

/** Stores the player's move together with the computer's reply, or refuses and changes nothing. */
export async function takeTurn(
  ctx: Context,
  session: Session,
  request: TurnRequest,
): Promise<TurnReply> {
  const before = await findGame(ctx.db, session, request.id);
  if (!before) return explainMissing(ctx, session);
  const after = playTurn(before, request, ctx.random);
  if (isRefusal(after)) return { kind: "rejected", ...after, progress: stateOf(before) };
  const change = { before, after };
  const reply = await (after.outcome
    ? finishGame(ctx, session, change)
    : continueGame(ctx, change));
  return reply ?? explainLostRace(ctx, session, request.id);
}

/** Works out the game after the player's move and the computer's reply. */
function playTurn(game: RankedGame, request: TurnRequest, random: Random): RankedGame | Refusal {
  if (game.outcome) return refuse("finished");
  if (isStale(game, request)) return refuse("stale");
  const turn = parseTurn(request.move);
  const moved = turn && applyTurn(game, turn);
  if (!moved) return refuse("illegal-move");
  return settle(withReply(moved, MODES[game.mode].opponent, random));
}

/** Stores a mid-game turn in one statement. Null if another request got there first. */
async function continueGame(ctx: Context, change: GameChange): Promise<TurnReply | null> {
  const saved = await saveTurn(ctx.db, change, ctx.now());
  return saved ? { kind: "continued", progress: stateOf(change.after) } : null;
}

/** Stores the last turn and its standings together. Null if another request got there first. */
function finishGame(ctx: Context, session: Session, change: GameChange): Promise<TurnReply | null> {
  return ctx.db.$transaction(async (tx) => {
    const player = await lockPlayer(tx, session);
    const nearby = player && (await saveLastTurn(tx, player.id, change, ctx.now()));
    if (!nearby) return null;
    const remind = await takeReminder(tx, player);
    const report = await recordResult(tx, player, change.after, nearby);
    return { kind: "ended", progress: stateOf(change.after), report, remind };
  });
}

/** Tells a revoked session from a game that isn't the player's. */
async function explainMissing(ctx: Context, session: Session): Promise<TurnReply> {
  const refusal = (await findPlayer(ctx.db, session)) ? "not-found" : "signed-out";
  return { kind: "failed", refusal };
}

/** Answers a request that another one overtook, with the game as it now stands. */
async function explainLostRace(ctx: Context, session: Session, id: number): Promise<TurnReply> {
  const game = await findGame(ctx.db, session, id);
  if (!game) return explainMissing(ctx, session);
  const refusal = game.outcome ? "finished" : "stale";
  return { kind: "rejected", refusal, progress: stateOf(game) };
}
