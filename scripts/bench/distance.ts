import assert from "node:assert/strict";
import { dayOf } from "../../lib/calendar";
import { range } from "../../lib/range";
import { getPage, sendForm, sendMove } from "../harness/client";
import { withDelay } from "../harness/proxy";
import { query } from "../harness/scratch-database";
import { report, spread, timed } from "./figures";
import { adminOf, callerFor, serve, statementsEach, type Site } from "./site";

const DELAY_MS: number = 20;
// None of these has played a daily game.
const PLAYERS: number[] = range(0, 19).map((n) => 101 + 5 * n);

/** Starts and finishes games of each mode with the database far away, and counts their statements. */
export async function benchDistance(near: Site): Promise<void> {
  const delayed = await withDelay(near.databaseUrl, DELAY_MS);
  const site = { ...near, app: await serve(delayed.url) };
  const callers = await Promise.all(PLAYERS.map((id) => callerFor(site, id)));
  // The costliest finish is that of an account which may be due its reminder.
  await query(near.databaseUrl, `UPDATE "Player" SET "passwordHash" = 'x' WHERE id = ANY($1)`, [
    PLAYERS,
  ]);
  for (const mode of ["classic", "ladder", "daily"]) {
    const ids: number[] = [];
    await measure(site, `"Play" with its board, ${mode}`, async (n) => {
      const { redirect = "" } = await sendForm(callers[n]!, "/", "play", {
        mode,
        day: dayOf(new Date()),
      });
      ids[n] = Number(redirect.split("/")[2]);
    });
    await measure(site, `A finishing turn, ${mode}`, async (n) =>
      assert.equal(
        (await sendMove(callers[n]!, { id: ids[n]!, seen: 0, move: "resign" })).kind,
        "ended",
      ),
    );
  }
  const warned = await Promise.all(
    [near, site].map(async (one) =>
      (await getPage(await adminOf(one), "/admin")).body.includes("is far away"),
    ),
  );
  report(
    "/admin says that the database is far away, when near and when far",
    warned.join(", "),
    warned.join() === "false,true",
  );
  await site.app.stop();
  delayed.close();
}

/** Makes one request as each player, and reports its time and statements. */
async function measure(
  site: Site,
  name: string,
  request: (n: number) => Promise<unknown>,
): Promise<void> {
  const waits: number[] = [];
  const statements = await statementsEach(site, PLAYERS.length, async (n) =>
    waits.push(await timed(() => request(n))),
  );
  report(
    `${name}, ${DELAY_MS} ms from the database`,
    `${spread(waits)} ms in ${statements} statements`,
    statements <= 7,
  );
}
