import { withReply } from "../../game/opponents";
import type { Random } from "../../game/random";
import { MODES } from "../../ranking/modes";
import { progressOf, type Progress, type RankedGame } from "../../ranking/ranked-game";
import { applyRequest, isStale, settle, type TurnRequest } from "../../ranking/turn";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { findPlayer, lockPlayer, type Pass } from "../accounts/players";
import { takeReminder } from "../accounts/reminder";
import type { Context } from "../context";
import { recordResult, type Report } from "../standings/record";
import { findGame, saveTurn } from "./store";

/** The answer to a turn. A refusal also carries the current game, if it is the player's own. */
export type TurnReply = Partial<Refusal> & {
  progress?: Progress;
  report?: Report;
  remind?: boolean;
};

/** Stores the player's move together with the computer's reply, or refuses and changes nothing. */
export async function takeTurn(ctx: Context, pass: Pass, request: TurnRequest): Promise<TurnReply> {
  const before = await findGame(ctx.db, pass, request.id);
  if (!before) return explainMissing(ctx, pass);
  const after = playTurn(before, request, ctx.random);
  if (isRefusal(after)) return { ...after, progress: progressOf(before) };
  const reply = await (after.outcome
    ? finishGame(ctx, pass, before, after)
    : continueGame(ctx, before, after));
  return reply ?? explainLostRace(ctx, pass, request.id);
}

/** Works out the game after the player's move and the computer's reply. */
function playTurn(game: RankedGame, request: TurnRequest, random: Random): RankedGame | Refusal {
  if (game.outcome) return refuse("finished");
  if (isStale(game, request)) return refuse("stale");
  const moved = applyRequest(game, request.move);
  return moved
    ? settle(withReply(moved, MODES[game.mode].opponent, random))
    : refuse("illegal-move");
}

/** Stores a mid-game turn in one statement. Null if another request got there first. */
async function continueGame(
  ctx: Context,
  before: RankedGame,
  after: RankedGame,
): Promise<TurnReply | null> {
  return (await saveTurn(ctx.db, before, after, ctx.now()))
    ? { progress: progressOf(after) }
    : null;
}

/** Stores the last turn and its standings together. Null if another request got there first. */
function finishGame(
  ctx: Context,
  pass: Pass,
  before: RankedGame,
  after: RankedGame,
): Promise<TurnReply | null> {
  return ctx.db.$transaction(async (tx) => {
    const player = await lockPlayer(tx, pass);
    if (!player || !(await saveTurn(tx, before, after, ctx.now()))) return null;
    const remind = await takeReminder(tx, player);
    return {
      progress: progressOf(after),
      report: await recordResult(tx, player.id, after),
      remind,
    };
  });
}

/** Tells a revoked pass from a game that isn't the player's. */
async function explainMissing(ctx: Context, pass: Pass): Promise<Refusal> {
  return refuse((await findPlayer(ctx.db, pass)) ? "not-found" : "signed-out");
}

/** Answers a request that another one overtook, with the game as it now stands. */
async function explainLostRace(ctx: Context, pass: Pass, id: number): Promise<TurnReply> {
  const game = await findGame(ctx.db, pass, id);
  if (!game) return explainMissing(ctx, pass);
  return { ...refuse(game.outcome ? "finished" : "stale"), progress: progressOf(game) };
}
