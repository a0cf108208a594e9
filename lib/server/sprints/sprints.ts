import { DAY_MS, dayOf } from "../../calendar";
import { refuse, type Refusal } from "../../refusal";
import { dealSprint } from "../../sprint/deal";
import { markRun, ruleOn, type Ruling } from "../../sprint/run";
import { leaderboardKey } from "../../standings/leaderboards";
import { withPlayerLocked, type LockedPlayer } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Sprint } from "../database/generated/client";
import { newGameLimit, spend } from "../limits";
import { readOwnRow } from "../standings/leaderboard";
import { addToStandings } from "../standings/record";

/** A run that has been dealt. */
export type Deal = { id: number; numbers: number[] };

/** What the browser sends at the end. It never sends a score. */
export type Submission = { id: number; answers: string };

/** A run as the server scored it, the best of the player's others, and their rank in its week. */
export type ScoredRun = {
  score: number;
  ruling: Ruling;
  earlierBest: number | null;
  rank: number | null;
  listed: boolean;
};

/** Deals a new run. No run is ever dealt twice, so a reload can't take one again. */
export function startSprint(ctx: Context, session: Session): Promise<Deal | Refusal> {
  const numbers = dealSprint(ctx.random);
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const [playerId, startedAt] = [session.id, ctx.now()];
    const refusal = await spend(tx, [newGameLimit(playerId)], startedAt);
    if (refusal) return refusal;
    const longAgo = new Date(startedAt.getTime() - DAY_MS);
    await tx.sprint.deleteMany({ where: { playerId, ruling: null, startedAt: { lt: longAgo } } });
    const { id } = await tx.sprint.create({
      data: { playerId, numbers, startedAt },
      select: { id: true },
    });
    return { id: Number(id), numbers };
  });
}

/** Scores a run. Only the first answers to arrive count; any later ones get the same report. */
export function finishSprint(
  ctx: Context,
  session: Session,
  { id, answers }: Submission,
): Promise<ScoredRun | Refusal> {
  const arrivedAt = ctx.now();
  return withPlayerLocked(ctx.db, session, async (tx, player) => {
    const dealt = await tx.sprint.findFirst({ where: { id, playerId: player.id } });
    if (!dealt) return refuse("not-found");
    const run = dealt.ruling ? dealt : await scoreRun(tx, player, { ...dealt, answers }, arrivedAt);
    const report = { score: run.score!, ruling: run.ruling!, listed: player.listed };
    if (run.contestId) return { ...report, earlierBest: null, rank: null };
    const own = await readOwnRow(tx, weekOf(run), player.id);
    const earlierBest = await readBestSprint(tx, player.id, id);
    return { ...report, earlierBest, rank: own?.rank ?? null };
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
  run: Sprint & { answers: string },
  arrivedAt: Date,
): Promise<Sprint> {
  const { score, missed, answered } = markRun(run.numbers, run.answers);
  const timing = ruleOn(answered, arrivedAt.getTime() - run.startedAt.getTime());
  const ruling = timing === "ranked" && run.contestId ? "contest" : timing;
  const data = {
    numbers: run.numbers.slice(0, answered),
    answers: run.answers.slice(0, answered),
    score,
    ruling,
  };
  const scored = await tx.sprint.update({ where: { id: run.id }, data });
  const gain = { leaderboard: weekOf(run), score, won: score, lost: missed.length };
  if (ruling === "ranked") await addToStandings(tx, player, [gain]);
  return scored;
}

/** Gives the leaderboard of the week in which a run started. */
function weekOf({ startedAt }: Sprint): string {
  return leaderboardKey("sprint", dayOf(startedAt));
}
