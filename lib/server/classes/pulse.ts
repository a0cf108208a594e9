import { LRUCache } from "lru-cache";
import { dayOf } from "../../calendar";
import { JOINING_MS, LESSON_MS } from "../../classes/limits";
import { LATE_MS } from "../../sprint/run";
import type { Viewer } from "../account/viewer";
import { keyedHash, type Context } from "../context";
import type { ClassRights } from "./rights";

/**
 * What every page of a class polls. It is the same for everyone, and holds only versions and what
 * is open, so it needs no cookie and may be cached. A page that sees it change fetches the rest.
 */
export type Pulse = {
  /** Changes with the class's name, code, joining and teachers, and with its members, their names and their cards. */
  roster: string;
  /** Changes whenever a member finishes something, enters the contest or the tournament, or drops out. */
  play: string;
  /** Whether a teacher has been leading the class within a lesson's time. */
  led: boolean;
  contest: { id: number; open: boolean } | null;
  tournament: { id: number; round: number; open: boolean } | null;
  /** Changes when a task is set, changed or deleted. Null if the class has none. */
  tasks: string | null;
  /** The id of the newest open task, if it was set within a lesson's time. */
  newTask: number | null;
};

/** What a pulse is made from. */
type PulseRow = {
  roster: unknown;
  changes: number | null;
  contestId: number | null;
  endsAt: Date | null;
  entries: number;
  inMidRun: number;
  led: boolean;
  tournament: Pulse["tournament"];
  entrants: unknown;
  tasks: string | null;
  newTask: number | null;
};

/** A class that a viewer is in, and the address of its pulse. */
export type OwnPulse = { classId: number; address: string };

/** Someone who is in more classes than this listens to those that were led most lately. */
const MOST_LISTENED_TO: number = 3;

/** For how long an instance or a CDN may give the same pulse again. */
export const PULSE_SECONDS: number = 1;

// However many pupils poll, an instance asks the database about their class once a second.
const recent: LRUCache<number, Promise<Pulse | null>> = new LRUCache({
  max: 1000,
  ttl: PULSE_SECONDS * 1000,
});

/** Gives the address of a class's pulse, which nobody outside the class could guess. */
export function pulseAddress(ctx: Context, { classId }: ClassRights): string {
  return addressOf(ctx, classId);
}

/** Lists the pulses that a viewer listens to on every page. */
export function pulsesFor(ctx: Context, { classIds }: Viewer): OwnPulse[] {
  const listenedTo = classIds.slice(0, MOST_LISTENED_TO);
  return listenedTo.map((classId) => ({ classId, address: addressOf(ctx, classId) }));
}

/** Reads the pulse at the last part of an address. Null if the key is wrong, or the class is deleted. */
export async function findPulse(ctx: Context, key: string): Promise<Pulse | null> {
  const classId = Number(/^(\d{1,9})-/.exec(key)?.[1]);
  if (!classId || key !== pulseKey(ctx, classId)) return null;
  return recentPulse(ctx, classId);
}

/**
 * Reads the pulse to send with a page's data. Read it first: a pulse that is older than the data
 * costs one more fetch, but a newer one would hide a change.
 */
export function pulseOf(ctx: Context, { classId }: ClassRights): Promise<Pulse | null> {
  return recentPulse(ctx, classId);
}

/** Reads a class's pulse from the database, in one statement whatever the class's size. */
export async function readPulse(ctx: Context, classId: number): Promise<Pulse | null> {
  const now = ctx.now();
  const dealtInTime = new Date(now.getTime() - LATE_MS);
  const weekAgo = new Date(now.getTime() - JOINING_MS);
  const lessonAgo = new Date(now.getTime() - LESSON_MS);
  // Returns the class, with totals over its members, its tasks, and its latest contest and tournament.
  const [row] = await ctx.db.$queryRaw<PulseRow[]>`
    SELECT
      json_build_array(
        class.name, class.code, class.open AND class."openedAt" > ${weekAgo}::timestamp, members.names,
        class.invitation, ARRAY(SELECT id FROM "Teacher" WHERE "classId" = class.id ORDER BY id)
      ) AS roster,
      members.changes, contest.id AS "contestId", contest."endsAt", runs.entries, runs."inMidRun",
      coalesce(class."ledAt" > ${lessonAgo}::timestamp, false) AS led,
      tasks.version AS tasks, tasks.newest AS "newTask",
      to_json(tournament) AS tournament,
      json_build_array(
        ARRAY(SELECT concat_ws(' ', id, "readyAfter") FROM "Entrant" WHERE "tournamentId" = tournament.id ORDER BY id),
        (
          SELECT count(*)
          FROM "Match"
          JOIN "Duel" AS duel ON duel.id = "duelId"
          WHERE "tournamentId" = tournament.id AND round = tournament.round AND state ->> 'calledOff' IS NOT NULL
        )
      ) AS entrants
    FROM "Classroom" AS class
    LEFT JOIN LATERAL (
      SELECT id, "endsAt" FROM "Contest" WHERE "classId" = class.id ORDER BY id DESC LIMIT 1
    ) AS contest ON true
    LEFT JOIN LATERAL (
      SELECT id, round, "endsAt" > ${now}::timestamp AS open
      FROM "Tournament"
      WHERE "classId" = class.id
      ORDER BY id DESC
      LIMIT 1
    ) AS tournament ON true,
    LATERAL (
      SELECT md5(string_agg(concat_ws(' ', id, "dueAt", "closedAt" IS NULL), ',' ORDER BY id)) AS version,
        max(id) FILTER (WHERE "closedAt" IS NULL AND "setAt" > ${lessonAgo}::timestamp) AS newest
      FROM "Task"
      WHERE "classId" = class.id
    ) AS tasks,
    LATERAL (
      SELECT md5(string_agg(concat_ws(' ', member.id, member.name, player.card), ',' ORDER BY member.id)) AS names,
        sum(changes)::int AS changes
      FROM "Member" AS member
      JOIN "Player" AS player ON player.id = member."playerId"
      LEFT JOIN "MemberSummary" ON "memberId" = member.id
      WHERE "classId" = class.id
    ) AS members,
    LATERAL (
      SELECT count(*)::int AS entries,
        (count(*) FILTER (WHERE ruling IS NULL AND "startedAt" >= ${dealtInTime}::timestamp))::int AS "inMidRun"
      FROM "Sprint"
      WHERE "contestId" = contest.id
    ) AS runs
    WHERE class.id = ${classId}`;
  if (!row) return null;
  const { contestId, endsAt, led, tournament, newTask } = row;
  return {
    roster: versionOf(ctx, row.roster),
    // The day is in it because today's leaderboard starts again at midnight.
    play: versionOf(ctx, [row.changes, row.entries, row.inMidRun, row.entrants, dayOf(now)]),
    contest: contestId && endsAt ? { id: contestId, open: endsAt > now } : null,
    led,
    tournament,
    tasks: row.tasks && versionOf(ctx, row.tasks),
    newTask,
  };
}

/** Gives a class's pulse as it was at most a second ago. */
function recentPulse(ctx: Context, classId: number): Promise<Pulse | null> {
  const known = recent.get(classId);
  if (known) return known;
  const reading = readPulse(ctx, classId);
  recent.set(classId, reading);
  return reading;
}

/** Writes a pulse's address. */
function addressOf(ctx: Context, classId: number): string {
  return `/api/pulse/${pulseKey(ctx, classId)}`;
}

/** Writes the last part of a pulse's address: the class's id, and 132 bits that take the secret to make. */
function pulseKey(ctx: Context, classId: number): string {
  return `${classId}-${keyedHash(ctx, "class-pulse", classId).slice(0, 22)}`;
}

/** Sums some data up in a few characters that give none of it away. */
function versionOf(ctx: Context, data: unknown): string {
  return keyedHash(ctx, "version", JSON.stringify(data)).slice(0, 12);
}
