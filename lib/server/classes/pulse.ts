import { ACTIVITY_NAMES } from "../../classes/activity-names";
import { JOINING_MS, LESSON_MS } from "../../classes/limits";
import { Prisma } from "../database/generated/client";
import { ACTIVITIES, type Plays, type States } from "./activities";

/** What tells that a class has changed. Each of its topics picks out the parts that it shows. */
export type Pulse = {
  name: string;
  showsRule: boolean;
  /** A hash of the class's code, joining state and teachers, and its members' names and cards. */
  roster: string;
  members: number;
  /** Rises whenever a member finishes a game or a sprint. */
  changes: number | null;
  /** Whether a teacher has opened the class in the last 45 minutes. See `noteLeading`. */
  led: boolean;
  activities: States;
  plays: Plays;
};

/** Returns the pulses of the classes that have these ids. */
export function pulseQuery(classIds: string[], now: Date): Prisma.Sql {
  const weekAgo = new Date(now.getTime() - JOINING_MS);
  const lessonAgo = new Date(now.getTime() - LESSON_MS);
  const activityRows = ACTIVITY_NAMES.map(
    (name) =>
      Prisma.sql`SELECT ${name}::text AS name, state, play FROM (${ACTIVITIES[name].pulseQuery(now)}) AS latest`,
  );
  return Prisma.sql`
    SELECT class.id, class.name, class."showsRule", members.count AS members, members.changes,
      md5(json_build_array(
        class.code, class.open AND class."openedAt" > ${weekAgo}::timestamp, members.names,
        class.invitation, class."teacherHasLeft", ARRAY(SELECT id FROM "Teacher" WHERE "classId" = class.id ORDER BY id)
      )::text) AS roster,
      coalesce(class."ledAt" > ${lessonAgo}::timestamp, false) AS led,
      coalesce(activities.states, '{}') AS activities,
      coalesce(activities.plays, '{}') AS plays
    FROM "Classroom" AS class,
    LATERAL (
      SELECT string_agg(concat_ws(' ', member.id, member.name, player.card), ',' ORDER BY member.id) AS names,
        count(*), sum(changes) AS changes
      FROM "Member" AS member
      JOIN "Player" AS player ON player.id = member."playerId"
      LEFT JOIN "MemberSummary" ON "memberId" = member.id
      WHERE "classId" = class.id
    ) AS members,
    LATERAL (
      SELECT json_object_agg(name, state ORDER BY name) AS states, json_object_agg(name, play ORDER BY name) AS plays
      FROM (${Prisma.join(activityRows, " UNION ALL ")}) AS activity
    ) AS activities
    WHERE class.id = ANY(${classIds}::bigint[])`;
}
