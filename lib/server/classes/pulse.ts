import { LRUCache } from "lru-cache";
import { dayOf } from "../../calendar";
import { ACTIVITY_NAMES, type ActivityName } from "../../classes/activity-names";
import { JOINING_MS, LESSON_MS } from "../../classes/limits";
import type { Viewer } from "../account/viewer";
import { keyedHash, type Context } from "../context";
import { Prisma } from "../database/generated/client";
import { ACTIVITIES, callsIn, type AnyCall, type States } from "./activities";
import type { ClassRights } from "./rights";

/**
 * The summary that every page of a class polls. It is the same for everyone and holds only versions
 * and what is open, never names, so it needs no cookie and a CDN may cache it. A page that sees it
 * change fetches its own data.
 */
export type Pulse = {
  /**
   * A hash of the class's name, code, joining state and teachers, and its members' names and cards.
   */
  roster: string;
  /** Changes whenever a member finishes something, enters an activity, or drops out of one. */
  play: string;
  /** Whether a teacher has opened the class in the last 45 minutes. See `noteLeading`. */
  led: boolean;
  /** The banner announcements for members, highest priority first. */
  calls: AnyCall[];
  activities: States;
};

/** What a pulse is made from. An activity's column is null if the class has never had it. */
type PulseRow = { roster: unknown; changes: number | null; led: boolean } & {
  [Name in ActivityName]: { state: States[Name]; play: unknown } | null;
};

/** A class that a viewer is in, and the address of its pulse. */
export type OwnPulse = { classId: number; address: string };

/** The most classes that a viewer polls. Those that a teacher opened most recently are chosen. */
const MOST_LISTENED_TO: number = 3;

/** How long a server instance or a CDN may cache a pulse. */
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

/** Reads the pulse for a key from its URL. Null if the key is wrong or the class is deleted. */
export async function findPulse(ctx: Context, key: string): Promise<Pulse | null> {
  const classId = Number(/^(\d{1,9})-/.exec(key)?.[1]);
  if (!classId || key !== pulseKey(ctx, classId)) return null;
  return recentPulse(ctx, classId);
}

/**
 * Reads the pulse to send with a page's data. Call it before reading the data: a pulse older than
 * the data costs one extra fetch, but a newer one would hide a change.
 */
export function pulseOf(ctx: Context, { classId }: ClassRights): Promise<Pulse | null> {
  return recentPulse(ctx, classId);
}

/** Reads a class's pulse from the database, in one statement whatever the class's size. */
export async function readPulse(ctx: Context, classId: number): Promise<Pulse | null> {
  const now = ctx.now();
  const weekAgo = new Date(now.getTime() - JOINING_MS);
  const lessonAgo = new Date(now.getTime() - LESSON_MS);
  const activityColumns = ACTIVITY_NAMES.map((name) => activityColumn(name, now));
  // Returns the class, with totals over its members and a column for each activity.
  const [row] = await ctx.db.$queryRaw<PulseRow[]>`
    SELECT
      json_build_array(
        class.name, class.code, class.open AND class."openedAt" > ${weekAgo}::timestamp, members.names,
        class.invitation, ARRAY(SELECT id FROM "Teacher" WHERE "classId" = class.id ORDER BY id)
      ) AS roster,
      members.changes,
      coalesce(class."ledAt" > ${lessonAgo}::timestamp, false) AS led,
      ${Prisma.join(activityColumns)}
    FROM "Classroom" AS class,
    LATERAL (
      SELECT md5(string_agg(concat_ws(' ', member.id, member.name, player.card), ',' ORDER BY member.id)) AS names,
        sum(changes)::int AS changes
      FROM "Member" AS member
      JOIN "Player" AS player ON player.id = member."playerId"
      LEFT JOIN "MemberSummary" ON "memberId" = member.id
      WHERE "classId" = class.id
    ) AS members
    WHERE class.id = ${classId}`;
  return row ? toPulse(ctx, row, now) : null;
}

/** Writes the column that holds one activity's row of the pulse, as JSON. */
function activityColumn(name: ActivityName, now: Date): Prisma.Sql {
  const query = ACTIVITIES[name].pulseQuery(now);
  return Prisma.sql`(SELECT to_json(activity) FROM (${query}) AS activity) AS ${Prisma.raw(`"${name}"`)}`;
}

/** Turns a row into a pulse, hashing whatever would give something away. */
function toPulse(ctx: Context, row: PulseRow, now: Date): Pulse {
  const states = ACTIVITY_NAMES.map((name) => [name, row[name]?.state ?? null]);
  const activities: States = Object.fromEntries(states);
  const plays = ACTIVITY_NAMES.map((name) => row[name]?.play);
  return {
    roster: versionOf(ctx, row.roster),
    // The day is in it because today's leaderboard starts again at midnight.
    play: versionOf(ctx, [row.changes, plays, dayOf(now)]),
    led: row.led,
    calls: callsIn(activities),
    activities,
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

/**
 * Builds the key in a pulse's URL: the class's id, and a 132-bit hash keyed by the site's secret.
 */
function pulseKey(ctx: Context, classId: number): string {
  return `${classId}-${keyedHash(ctx, "class-pulse", classId).slice(0, 22)}`;
}

/** Returns a short keyed hash, which changes with the data but reveals nothing about it. */
function versionOf(ctx: Context, data: unknown): string {
  return keyedHash(ctx, "version", JSON.stringify(data)).slice(0, 12);
}
