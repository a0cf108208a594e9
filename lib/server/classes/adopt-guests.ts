import { randomInt } from "node:crypto";
import type pg from "pg";
import { drawCode } from "../../classes/code";

/** The migration that added pupils to the schema. */
export const PUPILS_MIGRATION: string = "20270102000000_pupils";

/** The first version of backup that has pupils in it. */
export const PUPILS_BACKUP_VERSION: number = 8;

/**
 * Returns each guest who is in exactly one class and played nothing before joining it. When a duel
 * was accepted is not stored, so a duel counts from when its invitation was made.
 */
const ADOPTABLE: string = `
  SELECT player.id, member."classId"
  FROM "Member" AS member
  JOIN "Player" AS player ON player.id = member."playerId"
  WHERE player.guest
    AND NOT EXISTS (SELECT FROM "Member" WHERE "playerId" = player.id AND id <> member.id)
    AND NOT EXISTS (SELECT FROM "Game" WHERE "playerId" = player.id AND "startedAt" < member."joinedAt")
    AND NOT EXISTS (SELECT FROM "Sprint" WHERE "playerId" = player.id AND "startedAt" < member."joinedAt")
    AND NOT EXISTS (
      SELECT FROM "Duel"
      WHERE ("hostId" = player.id OR "friendId" = player.id) AND "createdAt" < member."joinedAt"
    )`;

/**
 * Converts guests stored by version 0.2 into pupils, if all their play was in one class. They keep
 * their cookies, games and memberships. Run it only once: a later run would wrongly convert a guest
 * whose other class had since been deleted.
 */
export async function adoptGuests(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ id: number; classId: number }>(ADOPTABLE);
  const pupils = rows.map((row) => ({ ...row, card: drawCode("card", randomInt) }));
  await client.query(
    `UPDATE "Player" AS player
     SET "pupilOfId" = pupil."classId", card = pupil.card
     FROM json_to_recordset($1) AS pupil(id int, "classId" int, card text)
     WHERE player.id = pupil.id`,
    [JSON.stringify(pupils)],
  );
}
