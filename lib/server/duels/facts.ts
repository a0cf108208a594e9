import { ROUND_MS } from "../../duel/limits";
import { Prisma } from "../database/generated/client";
import { lapsedBefore } from "./store";

/** What tells that a duel has changed. `names` is a hash of all that its players are called. */
export type DuelFacts = {
  version: number;
  seats: [host: number | null, friend: number | null];
  /** Whether it is an invitation or a match whose time has run out. */
  hasLapsed: boolean;
  names: string | null;
};

/** Returns the facts of the duels that have these tokens. */
export function duelFactsQuery(tokens: string[], now: Date): Prisma.Sql {
  const roundAgo = new Date(now.getTime() - ROUND_MS);
  return Prisma.sql`
    SELECT token AS id, version, ARRAY["hostId", "friendId"] AS seats,
      (version = 0 AND "createdAt" <= ${lapsedBefore(now)}::timestamp)
        OR (state -> 'match' IS NOT NULL AND "createdAt" <= ${roundAgo}::timestamp) AS "hasLapsed",
      (
        SELECT md5(json_agg(ARRAY[player.name, nickname, member.name] ORDER BY player.id, member.id)::text)
        FROM "Player" AS player
        LEFT JOIN "Member" AS member ON member."playerId" = player.id
        WHERE player.id IN ("hostId", "friendId")
      ) AS names
    FROM "Duel"
    WHERE token = ANY(${tokens}::text[])`;
}
