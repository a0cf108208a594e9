import assert from "node:assert/strict";
import { sumOf } from "../../lib/lists";
import type { Screen } from "../../lib/server/classes/screen";
import { query } from "../harness/scratch-database";

/** A pupil's tournament points, as the audit's SQL counts them. */
type Tally = { name: string; score: number };

/**
 * Checks the projector's points, and its count of who has done the task, against SQL that shares no
 * code with the app.
 */
export async function auditPoints(url: string, screen: Screen): Promise<number> {
  const expected = await countPoints(url);
  const shown = screen.tournament?.placings.map(({ name, score }) => ({ name, score }));
  shown?.sort((one, other) => one.name.localeCompare(other.name));
  assert.deepEqual(shown, expected, "The tournament's points are wrong.");
  assert.equal(screen.task?.done, await countDone(url), "The task's count is wrong.");
  return sumOf(expected.map(({ score }) => score));
}

/**
 * Counts the games that each pupil won in matches. No pupil leaves a match in this test, so
 * forfeits are not counted.
 */
function countPoints(url: string): Promise<Tally[]> {
  return query<Tally>(
    url,
    `SELECT member.name, count(*)::int AS score
     FROM "Match" AS match
     JOIN "Duel" AS duel ON duel.id = match."duelId"
     CROSS JOIN jsonb_array_elements(duel.state -> 'games') AS game
     JOIN "Member" AS member ON member.id =
       CASE game ->> 'winner' WHEN 'host' THEN match."hostId" WHEN 'friend' THEN match."friendId" END
     GROUP BY member.name
     ORDER BY member.name`,
  );
}

/** Counts the pupils who have won as many of the task's games in a row as it asks. */
async function countDone(url: string): Promise<number> {
  const done = await query(
    url,
    `SELECT game."playerId"
     FROM "Task" AS task
     JOIN "Game" AS game ON game.mode = 'task' AND game.stage = task.id
     GROUP BY game."playerId", task.wins
     HAVING strpos(string_agg(left(game.outcome::text, 1), '' ORDER BY game.id), repeat('w', task.wins)) > 0`,
  );
  return done.length;
}
