import assert from "node:assert/strict";
import { dayOf } from "../../lib/calendar";
import { itemAt } from "../../lib/lists";
import { range } from "../../lib/range";
import { formatCursor, type Cursor } from "../../lib/scores/cursor";
import { leaderboardKey, LEADERBOARDS, type Leaderboard } from "../../lib/scores/leaderboards";
import { getPage, getShown, sendForm } from "../harness/client";
import { query } from "../harness/scratch-database";
import { median, noteWait, report, spread, timed } from "./figures";
import { addSchools, findPupil, FIRST_TEACHER } from "./schools";
import { adminOf, callerFor, deal, LONG_START, playTurn, type Site } from "./site";

/** Sends one request of the kind being timed. `n` counts the requests from 0. */
type Send = (n: number) => Promise<unknown>;

/** Prepares a site for one kind of request, and gives the function that sends it. */
type Probe = (site: Site) => Promise<Send>;

const ROUNDS: number = 5;
const PER_ROUND: number = 20;
const TOTAL: number = (ROUNDS + 1) * PER_ROUND;
const LARGE_SITE_CLASSES: number = 1000;
const ADMIN_VISITS: number = 10;

// The id of the player who has the most games, and that of one who has a few.
const BUSIEST: number = 1;
const ORDINARY: number = 50;

// Subtracting 1 from this start ends the game.
const FINISHING_START: number = 1;

// The targets. The large site may be slower than the small one by this factor, or by this time.
const MAX_SLOWDOWN: number = 1.5;
const MAX_EXTRA_MS: number = 5;
const MAX_ADMIN_MS: number = 500;

const PROBES: Record<string, Probe> = {
  '"Play", with its board': playProbe,
  "A turn": (site) => turnProbe(site, range(101, 100 + TOTAL), LONG_START),
  "A finishing turn": (site) => turnProbe(site, range(301, 300 + TOTAL), FINISHING_START),
  "The home page": (site) => pageProbe(site, ORDINARY, "/", "Top players"),
  ...Object.fromEntries(
    LEADERBOARDS.map((tab): [string, Probe] => [
      `The ${tab} leaderboard, with a low player's rank`,
      (site) => firstPageProbe(site, tab),
    ]),
  ),
  "A page near the classic leaderboard's end": latePageProbe,
  "The ladder": (site) => pageProbe(site, ORDINARY, "/ladder", "Level"),
  "The daily set": (site) => pageProbe(site, ORDINARY, "/daily", "Daily set"),
  "The sprint": (site) => pageProbe(site, ORDINARY, "/sprint", "Sprint"),
  "The busiest player's /games": (site) => pageProbe(site, BUSIEST, "/games", "Older games"),
  "The busiest player's /progress": (site) => pageProbe(site, BUSIEST, "/progress", "Best sprint"),
  "The busiest player's finishing turn": (site) =>
    turnProbe(site, Array(TOTAL).fill(BUSIEST), FINISHING_START),
  "A teacher's page": (site) => pageProbe(site, FIRST_TEACHER, "/classes/1/pupils", "Pupil "),
  "The projector": (site) => pageProbe(site, FIRST_TEACHER, "/classes/1/screen", "Pupil "),
  "A task's page": (site) => pageProbe(site, FIRST_TEACHER, "/classes/1/tasks/1", "Pupil "),
  "A tournament's results": (site) =>
    pageProbe(site, FIRST_TEACHER, "/classes/1/tournaments/1", "Pupil "),
  "All tasks and tournaments": (site) =>
    pageProbe(site, FIRST_TEACHER, "/classes/1/history", ", from 3 to 12"),
  "A pupil's progress, for the teacher": (site) =>
    pageProbe(site, FIRST_TEACHER, "/classes/1/pupils/1", "Pupil "),
  "The cards": (site) => pageProbe(site, FIRST_TEACHER, "/classes/1/cards", "Pupil "),
  "Deleting a class, the question": (site) =>
    pageProbe(site, FIRST_TEACHER, "/classes/1/delete", "will be deleted: 30"),
  "A teacher's /classes": (site) => pageProbe(site, FIRST_TEACHER, "/classes", "Year 7"),
  "A teacher's /account": (site) => pageProbe(site, FIRST_TEACHER, "/account", "Download my data"),
  "A pupil's /games": (site) => pupilProbe(site, "/games", "Review"),
  "A pupil's /progress": (site) => pupilProbe(site, "/progress", "Best sprint"),
  "A pupil's home page": (site) => pupilProbe(site, "/", "Win 10 in a row"),
  "A pupil's class page": (site) => pupilProbe(site, "/classes/1", "Win 10 in a row"),
  "A pupil's match": (site) => pupilProbe(site, "/classes/1/tournament", "Round 3"),
};

/** Compares every kind of request on a small site and a large one. */
export async function benchScale(small: Site, large: Site): Promise<void> {
  await addSchools(small.databaseUrl, 1);
  await addSchools(large.databaseUrl, LARGE_SITE_CLASSES);
  for (const [name, probe] of Object.entries(PROBES)) {
    await compare(`${name}, small and large`, probe, small, large);
  }
  await reportAdmin(large);
}

/** Times /admin on the large site. */
async function reportAdmin(large: Site): Promise<void> {
  const admin = await adminOf(large);
  const waits: number[] = [];
  while (waits.length < ADMIN_VISITS) {
    const { body } = await noteWait(waits, () => getPage(admin, "/admin"));
    assert.match(body, /games started on each/);
  }
  const met = median(waits) <= MAX_ADMIN_MS;
  report("/admin with its month of figures, large, ms", spread(waits), met);
}

/** Times one kind of request on two sites in alternating rounds, after one round to warm up. */
async function compare(measure: string, probe: Probe, first: Site, second: Site): Promise<void> {
  const [sendToFirst, sendToSecond] = await Promise.all([probe(first), probe(second)]);
  const onFirst: number[] = [];
  const onSecond: number[] = [];
  await timeRound(sendToFirst, 0);
  await timeRound(sendToSecond, 0);
  for (let round = 1; round <= ROUNDS; round++) {
    onFirst.push(await timeRound(sendToFirst, round));
    onSecond.push(await timeRound(sendToSecond, round));
  }
  const baseline = median(onFirst);
  const limit = Math.max(MAX_SLOWDOWN * baseline, baseline + MAX_EXTRA_MS);
  const figures = `${spread(onFirst, 1)}, ${spread(onSecond, 1)}`;
  report(`${measure}, ms`, figures, median(onSecond) <= limit);
}

/** Makes a round's requests one at a time, and gives the median wait. */
async function timeRound(send: Send, round: number): Promise<number> {
  const waits: number[] = [];
  for (let n = 0; n < PER_ROUND; n++) waits.push(await timed(() => send(round * PER_ROUND + n)));
  return median(waits);
}

/** Deals each player a new game, and gives a function that plays one turn in the nth game. */
async function turnProbe(site: Site, playerIds: number[], start: number): Promise<Send> {
  const games = await deal(site, playerIds, start);
  return (n) => playTurn(itemAt(games, n));
}

/** Gives a function that presses "Play" as the nth player. */
async function playProbe(site: Site): Promise<Send> {
  const callers = await Promise.all(range(501, 500 + TOTAL).map((id) => callerFor(site, id)));
  return async (n) => {
    const { redirect } = await sendForm(itemAt(callers, n), "/", "play", { mode: "classic" });
    assert.match(redirect ?? "", /^\/play\/\d+$/);
  };
}

/** Gives a function that loads a page as one player, and checks that it shows some text. */
async function pageProbe(
  site: Site,
  playerId: number,
  path: string,
  expected: string,
): Promise<Send> {
  const caller = await callerFor(site, playerId);
  return async () => {
    const shown = await getShown(caller, path);
    assert.ok(shown.includes(expected), `${path} lacks "${expected}".`);
  };
}

/** Gives a function that loads a page as a pupil of the first class. */
async function pupilProbe(site: Site, path: string, expected: string): Promise<Send> {
  const pupilId = await findPupil(site.databaseUrl);
  assert.ok(pupilId, "The site has no class.");
  return pageProbe(site, pupilId, path, expected);
}

/** Gives a function that loads a leaderboard's first page as a low-ranked player. */
async function firstPageProbe(site: Site, tab: Leaderboard): Promise<Send> {
  const low = await findLowRow(site, tab);
  return pageProbe(site, low.playerId, `/leaderboard?board=${tab}`, "(you)");
}

/**
 * Gives a function that loads one of the classic leaderboard's last pages, as the player ranked
 * just above that page.
 */
async function latePageProbe(site: Site): Promise<Send> {
  const low = await findLowRow(site, "classic");
  const path = `/leaderboard?board=classic&after=${formatCursor(low)}`;
  return pageProbe(site, low.playerId, path, "(you)");
}

/** Finds the row that is 60 from the end of a leaderboard. */
async function findLowRow({ databaseUrl }: Site, tab: Leaderboard): Promise<Cursor> {
  const [low] = await query<Cursor>(
    databaseUrl,
    `SELECT score, "playerId"
     FROM "Standing"
     WHERE board = $1 AND listed
     ORDER BY score, "playerId" DESC
     OFFSET 60 LIMIT 1`,
    [leaderboardKey(tab, dayOf(new Date()))],
  );
  assert.ok(low, `The ${tab} leaderboard is too short.`);
  return low;
}
