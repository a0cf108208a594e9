import { DAY_MS, dayOf } from "../../calendar";
import { playOfRun } from "../../progress/play";
import { refuse, type Reply } from "../../refusal";
import { leaderboardKey } from "../../scores/leaderboards";
import { dealSprint } from "../../sprint/deal";
import { markRun, ruleOn, type Ruling } from "../../sprint/run";
import { withPlayerLocked, type LockedPlayer } from "../account/players";
import type { Session } from "../account/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Sprint } from "../database/generated/client";
import { unavailable } from "../errors";
import { newGameLimit, spend } from "../limits";
import { readOwnRow } from "../scores/leaderboard";
import { addToStandings } from "../scores/record";
import { addToSummaries } from "../scores/summaries";
import { earliestReceipt, type Submission } from "./receipts";

/**
 * A run's numbers as sent to the browser. `dealtAt` is when they were dealt, in milliseconds since
 * 1970, and `elapsedMs` is how long ago that was.
 */
export type Deal = {
  id: number;
  numbers: number[];
  /** The answers up to the latest wrong one, if a contest's run is being carried on. */
  answers: string;
  dealtAt: number;
  elapsedMs: number;
  noLives: boolean;
};

/** A run's score, and whether it counts. */
type RunScore = { score: number; ruling: Ruling };

/** A scored run, with the player's best other score and their rank for that week. */
export type ScoredRun = RunScore & {
  earlierBest: number | null;
  rank: number | null;
  listed: boolean;
};

/**
 * Deals a new run. The browser times it and sends all its answers at the end, so a slow connection
 * costs the player nothing. An earlier run whose deal never arrived is simply left unanswered.
 */
export function startSprint(ctx: Context, session: Session): Promise<Reply<Deal>> {
  const numbers = dealSprint(ctx.random);
  return withPlayerLocked(ctx.db, session, async (tx, { id: playerId }) => {
    const startedAt = ctx.now();
    const refusal = await spend(tx, [newGameLimit(playerId)], startedAt);
    if (refusal) return refusal;
    await deleteAbandonedRuns(tx, playerId, startedAt);
    const run = await tx.sprint.create({ data: { playerId, numbers, startedAt } });
    return dealOf(run, startedAt);
  });
}

/** Describes an unanswered run to the browser that will play it. */
export function dealOf({ id, numbers, answers, startedAt, noLives }: Sprint, now: Date): Deal {
  const dealtAt = startedAt.getTime();
  return {
    id: Number(id),
    numbers,
    answers: answers ?? "",
    dealtAt,
    elapsedMs: now.getTime() - dealtAt,
    noLives,
  };
}

/**
 * Scores a run, by when its answers first reached the app. If they can't be stored, the refusal
 * carries a receipt for that time, to be sent back with the next try.
 */
export async function finishSprint(
  ctx: Context,
  session: Session,
  submission: Submission,
): Promise<Reply<ScoredRun>> {
  const receipt = earliestReceipt(ctx, session.id, submission);
  try {
    return await storeAnswers(ctx, session, submission, new Date(receipt.arrivedAt));
  } catch (error) {
    return { ...unavailable(error), receipt };
  }
}

/** Stores a contest run's answers so far, so that another tab can't have its lives back. */
export function noteAnswers(
  ctx: Context,
  session: Session,
  { id, answers }: Submission,
): Promise<Reply> {
  return withPlayerLocked(ctx.db, session, async (tx, { id: playerId }) => {
    const where = { id, playerId, contestId: { not: null }, ruling: null };
    const run = await tx.sprint.findFirst({ where });
    if (run) {
      await tx.sprint.updateMany({ where, data: { answers: withStored(run.answers, answers) } });
    }
    return null;
  });
}

/** Puts the answers that are already stored in place of the first of those that were sent. */
function withStored(stored: string | null, sent: string): string {
  return (stored ?? "") + sent.slice(stored?.length ?? 0);
}

/** Stores a run's answers. Only the first to be stored count; any later ones get the same reply. */
function storeAnswers(
  ctx: Context,
  session: Session,
  { id, answers }: Submission,
  arrivedAt: Date,
): Promise<Reply<ScoredRun>> {
  return withPlayerLocked(ctx.db, session, async (tx, player) => {
    const run = await tx.sprint.findFirst({ where: { id, playerId: player.id } });
    if (!run) return refuse("not-found");
    const scored = storedScore(run) ?? (await scoreRun(tx, player, run, answers, arrivedAt));
    const { listed } = player;
    if (run.contestId) return { ...scored, listed, earlierBest: null, rank: null };
    const own = await readOwnRow(tx, weekOf(run), player.id);
    const earlierBest = await readBestSprint(tx, player.id, id);
    return { ...scored, listed, earlierBest, rank: own?.rank ?? null };
  });
}

/** Gives a run's stored score, or null if it hasn't been scored. */
function storedScore({ score, ruling }: Sprint): RunScore | null {
  return score === null || ruling === null ? null : { score, ruling };
}

/**
 * Deletes a player's runs that were dealt over a day ago and never answered. Contest runs are kept,
 * and are deleted with their class.
 */
async function deleteAbandonedRuns(tx: Queries, playerId: number, now: Date): Promise<void> {
  const aDayAgo = new Date(now.getTime() - DAY_MS);
  await tx.sprint.deleteMany({
    where: { playerId, contestId: null, ruling: null, startedAt: { lt: aDayAgo } },
  });
}

/** Gives a player's best ranked score in any run but one. */
async function readBestSprint(
  db: Queries,
  playerId: number,
  except: number,
): Promise<number | null> {
  const best = await db.sprint.findFirst({
    where: { playerId, ruling: "ranked", id: { not: except } },
    orderBy: { score: "desc" },
    select: { score: true },
  });
  return best?.score ?? null;
}

/** Marks a run's answers and stores them, with its standing if it counts. */
async function scoreRun(
  tx: Queries,
  player: LockedPlayer,
  run: Sprint,
  sent: string,
  arrivedAt: Date,
): Promise<RunScore> {
  const answers = withStored(run.answers, sent);
  const { score, missed, answered } = markRun(run.numbers, answers, run.noLives);
  const sinceDealtMs = arrivedAt.getTime() - run.startedAt.getTime();
  const ruling = ruleOn(answered, sinceDealtMs, run.contestId !== null);
  const { startedAt, noLives } = run;
  const kept = { numbers: run.numbers.slice(0, answered), answers: answers.slice(0, answered) };
  if (player.inClass) {
    const plays = [playOfRun({ ...kept, ruling, startedAt, noLives })];
    await addToSummaries(tx, [{ playerId: player.id, startedAt, plays }]);
  }
  // `updateMany` allows for a missing row: a contest's run is deleted with its class, which may
  // have happened since the run was read.
  await tx.sprint.updateMany({
    where: { id: run.id },
    data: { ...kept, score, ruling, mistakes: missed.length },
  });
  if (ruling === "ranked") {
    const gain = { leaderboard: weekOf(run), score, won: score, lost: missed.length };
    await addToStandings(tx, player, [gain]);
  }
  return { score, ruling };
}

/** Gives the leaderboard of the week in which a run started. */
function weekOf({ startedAt }: Sprint): string {
  return leaderboardKey("sprint", dayOf(startedAt));
}
