import assert from "node:assert/strict";
import { dayOf } from "../../lib/calendar";
import { range } from "../../lib/range";
import { getPage, idIn, sendForm, sendMove, type Caller } from "../harness/client";
import { withDelay } from "../harness/proxy";
import { query } from "../harness/scratch-database";
import { noteWait, report, spread } from "./figures";
import { adminOf, callerFor, serve, statementsEach, type Site } from "./site";

const DELAY_MS: number = 20;
const MAX_STATEMENTS: number = 8;

// Players who have no daily game yet: `fill` gives daily games only to ids that are multiples of 5.
const PLAYERS: number[] = range(0, 19).map((n) => 101 + 5 * n);

/** Starts and finishes games of each mode with the database far away, and counts statements. */
export async function benchDistance(near: Site): Promise<void> {
  const delayed = await withDelay(near.databaseUrl, DELAY_MS);
  const far = { ...near, app: await serve(delayed.url) };
  // The first request also checks the schema, so it is made before the measuring starts.
  await getPage({ url: far.app.url, cookie: "" }, "/api/health");
  const callers = await Promise.all(PLAYERS.map((id) => callerFor(far, id)));
  // Finishing costs most for an account with a password, which may be due a reminder to make a
  // recovery code.
  const givePasswords = `UPDATE "Player" SET "passwordHash" = 'x' WHERE id = ANY($1)`;
  await query(near.databaseUrl, givePasswords, [PLAYERS]);
  for (const mode of ["classic", "ladder", "daily"]) await reportMode(far, callers, mode);
  await reportWarning(near, far);
  await far.app.stop();
  delayed.close();
}

/** Has each player start a game of one mode, and then resign it. */
async function reportMode(site: Site, callers: Caller[], mode: string): Promise<void> {
  const games: { caller: Caller; id: number }[] = [];
  await measure(site, `"Play" with its board, ${mode}`, callers, async (caller) => {
    const { redirect = "" } = await sendForm(caller, "/", "play", { mode, day: dayOf(new Date()) });
    games.push({ caller, id: Number(idIn(redirect)) });
  });
  await measure(site, `A finishing turn, ${mode}`, games, async ({ caller, id }) => {
    const reply = await sendMove(caller, { id, seen: 0, move: "resign" });
    assert.equal(reply.state?.outcome, "resigned");
  });
}

/** Makes one request for each item, and reports their time and statements. */
async function measure<Item>(
  site: Site,
  name: string,
  items: Item[],
  request: (item: Item) => Promise<unknown>,
): Promise<void> {
  const waits: number[] = [];
  const statements = await statementsEach(site, items, (item) =>
    noteWait(waits, () => request(item)),
  );
  report(
    `${name}, ${DELAY_MS} ms from the database`,
    `${spread(waits)} ms in ${statements} statements`,
    statements <= MAX_STATEMENTS,
  );
}

/**
 * Checks that /admin warns of a distant database on the delayed site, and not on the direct one.
 */
async function reportWarning(near: Site, far: Site): Promise<void> {
  const [whenNear, whenFar] = await Promise.all([warnsOfDistance(near), warnsOfDistance(far)]);
  report(
    "/admin says that the database is far away, when near and when far",
    `${whenNear}, ${whenFar}`,
    !whenNear && whenFar,
  );
}

/** Says whether a site's /admin warns that its database is far away. */
async function warnsOfDistance(site: Site): Promise<boolean> {
  const admin = await adminOf(site);
  const { body } = await getPage(admin, "/admin");
  return body.includes("is far away");
}
