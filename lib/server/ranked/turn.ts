import { withComputerMove } from "../../game/opponents";
import type { Random } from "../../game/random";
import { applyTurn, isStale, parseTurn, type TurnRequest } from "../../game/turn";
import { MODES } from "../../modes/modes";
import { settle, stateOf, type GameState, type RankedGame } from "../../modes/ranked-game";
import { playOfGame } from "../../progress/play";
import { isRefusal, refuse, type Refusal, type Reply } from "../../refusal";
import { lockPlayer, refuseMissing } from "../account/players";
import { takeReminder } from "../account/reminder";
import type { Session } from "../account/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { recordResult, type RankChange } from "../scores/record";
import { addToSummaries } from "../scores/summaries";
import { findGame, saveLastTurn, saveTurn, type GameChange } from "./store";

/** A turn that is stored, with the game's state after it. */
export type StoredTurn = { state: GameState };

/** A turn that ended its game: what that did to any rank, and whether to suggest a recovery code. */
export type FinishingTurn = StoredTurn & { report?: RankChange; remind: boolean };

/** The reply to a turn. A refusal brings the game's true state with it, if the player may see that. */
export type TurnReply = StoredTurn | FinishingTurn | (Refusal & Partial<StoredTurn>);

/**
 * Stores the player's move together with the computer's, so that no stored game waits on the
 * computer. A repeated, stale or illegal request is refused and changes nothing.
 */
export async function takeTurn(
  ctx: Context,
  session: Session,
  request: TurnRequest,
): Promise<TurnReply> {
  const before = await findGame(ctx.db, session, request.id);
  if (!before) return refuseMissing(ctx.db, session);
  const after = playTurn(before, request, ctx.random);
  if (isRefusal(after)) return { ...after, state: stateOf(before) };
  const change = { before, after };
  const stored = after.outcome
    ? await finishGame(ctx, session, change)
    : await continueGame(ctx, change);
  return stored ?? refuseOvertakenTurn(ctx, session, request.id);
}

/** Works out the game after the player's move and the computer's move. */
function playTurn(game: RankedGame, request: TurnRequest, random: Random): Reply<RankedGame> {
  if (game.outcome) return refuse("finished");
  if (isStale(game, request)) return refuse("stale");
  const turn = parseTurn(request.move);
  const moved = turn && applyTurn(game, turn);
  if (!moved) return refuse("illegal-move");
  return settle(withComputerMove(moved, MODES[game.mode].opponent, random));
}

/** Stores a mid-game turn in one statement. Null if another request got there first. */
async function continueGame(ctx: Context, change: GameChange): Promise<StoredTurn | null> {
  const saved = await saveTurn(ctx.db, change, ctx.now());
  return saved ? { state: stateOf(change.after) } : null;
}

/**
 * Stores the last turn and updates the standings in one transaction. Null if another request got
 * there first. Each statement is a round trip, so a finish is kept to eight, or nine for a class
 * member who also gets the recovery code reminder.
 */
function finishGame(
  ctx: Context,
  session: Session,
  change: GameChange,
): Promise<FinishingTurn | null> {
  return ctx.db.$transaction(async (tx) => {
    const player = await lockPlayer(tx, session);
    if (!player) return null;
    const nearby = await saveLastTurn(tx, player.id, change, ctx.now());
    if (!nearby) return null;
    const remind = await takeReminder(tx, player);
    if (player.inClass) await summariseGame(tx, player.id, change, ctx.now());
    const report = await recordResult(tx, player, change.after, nearby);
    return { state: stateOf(change.after), report, remind };
  });
}

/** Adds a game that has just finished to its player's summary in each of their classes. */
function summariseGame(
  tx: Queries,
  playerId: number,
  { before, after }: GameChange,
  now: Date,
): Promise<void> {
  const plays = [playOfGame(after, now)];
  return addToSummaries(tx, [{ playerId, startedAt: before.startedAt, plays }]);
}

/** Refuses a turn that another request overtook, with the game as it now stands. */
async function refuseOvertakenTurn(ctx: Context, session: Session, id: number): Promise<TurnReply> {
  const game = await findGame(ctx.db, session, id);
  if (!game) return refuseMissing(ctx.db, session);
  return { ...refuse(game.outcome ? "finished" : "stale"), state: stateOf(game) };
}
