import { refuse, type Reply } from "../../../refusal";
import { TIME_UP_MS } from "../../../sprint/run";
import { withPlayerLocked } from "../../account/players";
import type { Session } from "../../account/session";
import type { Context } from "../../context";
import type { Queries } from "../../database/client";
import type { Sprint } from "../../database/generated/client";
import { holdClass } from "../../database/locks";
import { dealOf, type Deal } from "../../sprint/sprints";
import type { MemberRights } from "../rights";
import type { Contest } from "./contests";

/** A pupil's entry as it is dealt, and the contest that it is in. */
export type ContestDeal = Deal & { contestId: number };

/** Whether a pupil can start an entry, has one in play, or else why they can't play. */
export type Admission = "open" | "in-play" | "no-contest" | "contest-over" | "contest-taken";

/** When an entry began, and how it was ruled if it has ended. */
type EntryTimes = Pick<Sprint, "ruling" | "startedAt">;

/** The class's latest contest, if it has had one, and whether a pupil can play in it. */
export type OwnContest = { contestId?: number; noLives?: boolean; admission: Admission };

/** Deals a pupil's single entry in the contest. Its answers are submitted like any sprint's. */
export function dealContest(
  ctx: Context,
  session: Session,
  member: MemberRights,
): Promise<Reply<ContestDeal>> {
  const { classId, playerId } = member;
  return withPlayerLocked(ctx.db, session, async (tx) => {
    await holdClass(tx, classId);
    const now = ctx.now();
    const contest = await tx.contest.findFirst({ where: { classId }, orderBy: { id: "desc" } });
    if (!contest) return refuse("no-contest");
    const earlier = await findEntry(tx, member, contest);
    const contestId = contest.id;
    // An entry that has begun carries on even if the contest has closed since.
    if (earlier && isInPlay(earlier, now)) {
      return { ...dealOf(earlier, now), contestId };
    }
    if (contest.endsAt <= now) return refuse("contest-over");
    if (earlier) return refuse("contest-taken");
    const entry = await tx.sprint.create({
      data: {
        contestId,
        playerId,
        numbers: contest.numbers,
        noLives: contest.noLives,
        startedAt: now,
      },
    });
    return { ...dealOf(entry, now), contestId };
  });
}

/** Reads the class's latest contest, and whether a pupil can play in it. */
export async function readOwnContest(
  { db, now }: Context,
  { classId, playerId }: MemberRights,
): Promise<OwnContest> {
  const latest = await db.contest.findFirst({
    where: { classId },
    select: {
      id: true,
      noLives: true,
      endsAt: true,
      runs: { where: { playerId }, select: { ruling: true, startedAt: true } },
    },
    orderBy: { id: "desc" },
  });
  if (!latest) return { admission: "no-contest" };
  const admission = admissionOf(latest.endsAt, latest.runs[0], now());
  return { contestId: latest.id, noLives: latest.noLives, admission };
}

/** Says whether a pupil who has this entry, or none, can play in a contest. */
function admissionOf(endsAt: Date, entry: EntryTimes | undefined, now: Date): Admission {
  if (entry && isInPlay(entry, now)) return "in-play";
  if (endsAt <= now) return "contest-over";
  return entry ? "contest-taken" : "open";
}

/** Finds a pupil's entry in a contest. */
function findEntry(
  db: Queries,
  { playerId }: MemberRights,
  contest: Contest,
): Promise<Sprint | null> {
  return db.sprint.findFirst({ where: { contestId: contest.id, playerId } });
}

/** Says whether an entry can still be played. */
function isInPlay({ ruling, startedAt }: EntryTimes, now: Date): boolean {
  const elapsedMs = now.getTime() - startedAt.getTime();
  return ruling === null && elapsedMs < TIME_UP_MS;
}
