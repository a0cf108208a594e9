import { DAY_MS, dayOf } from "../../calendar";
import { refuse, type Reply } from "../../refusal";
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

/** A run's score, and whether it counts. */
type RunScore = { score: number; ruling: Ruling };

/** A run as the server scored it, the best of the player's other runs, and their rank in its week. */
export type ScoredRun = RunScore & {
  earlierBest: number | null;
  rank: number | null;
  listed: boolean;
};

/** Deals a new run. No run is ever dealt twice, so a reload can't take one again. */
export function startSprint(ctx: Context, session: Session): Promise<Reply<Deal>> {
  const numbers = dealSprint(ctx.random);
  return withPlayerLocked(ctx.db, session, async (tx, { id: playerId }) => {
    const startedAt = ctx.now();
    const refusal = await spend(tx, [newGameLimit(playerId)], startedAt);
    if (refusal) return refusal;
    await deleteAbandonedRuns(tx, playerId, startedAt);
    const { id } = await tx.sprint.create({
      data: { playerId, numbers, startedAt },
      select: { id: true },
    });
    return { id: Number(id), numbers };
  });
}

/** Scores a run. Only the first answers to arrive count; any later ones get the same reply. */
export function finishSprint(
  ctx: Context,
  session: Session,
  { id, answers }: Submission,
): Promise<Reply<ScoredRun>> {
  const arrivedAt = ctx.now();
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

/** Gives the score of a run that has been scored already. */
function storedScore({ score, ruling }: Sprint): RunScore | null {
  return score === null || ruling === null ? null : { score, ruling };
}

/** Deletes a player's runs that were dealt over a day ago and never answered. */
async function deleteAbandonedRuns(tx: Queries, playerId: number, now: Date): Promise<void> {
  const aDayAgo = new Date(now.getTime() - DAY_MS);
  await tx.sprint.deleteMany({ where: { playerId, ruling: null, startedAt: { lt: aDayAgo } } });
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
  answers: string,
  arrivedAt: Date,
): Promise<RunScore> {
  const { score, missed, answered } = markRun(run.numbers, answers);
  const timing = ruleOn(answered, arrivedAt.getTime() - run.startedAt.getTime());
  const ruling = timing === "ranked" && run.contestId ? "contest" : timing;
  await tx.sprint.update({
    where: { id: run.id },
    data: {
      numbers: run.numbers.slice(0, answered),
      answers: answers.slice(0, answered),
      score,
      ruling,
    },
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
