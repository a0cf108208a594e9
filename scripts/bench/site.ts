import type { Browser, Page } from "@playwright/test";
import { encode } from "next-auth/jwt";
import assert from "node:assert/strict";
import { dayOf } from "../../lib/calendar";
import { positionOf } from "../../lib/game/game";
import { classicSetup } from "../../lib/ranking/classic";
import { withState, type RankedGame } from "../../lib/ranking/ranked-game";
import { claimsOf, cookieName } from "../../lib/server/auth/token";
import { startApp, type App } from "../harness/app";
import { sendForm, sendMove, type Caller } from "../harness/client";
import { query, siblingUrl } from "../harness/scratch-database";
import { fill } from "./fill";

/** A filled database, and the app that serves it. */
export type Site = { app: App; databaseUrl: string };

/** A game in progress, and who is playing it. */
export type OpenGame = { caller: Caller; game: RankedGame };

/** How many turns a game from 100 is sure to last without ending, if the player subtracts. */
export const SAFE_TURNS: number = 4;

const SECRET: string = "the secret of this benchmark";
const COOKIE: string = cookieName(false);
const cookies: Map<number, string> = new Map();

/** Creates a database, unless it is there already, and gives its address. */
export async function ensureDatabase(serverUrl: string, name: string): Promise<string> {
  const known = await query(serverUrl, "SELECT 1 FROM pg_database WHERE datname = $1", [name]);
  if (known.length === 0) await query(serverUrl, `CREATE DATABASE ${name}`);
  return siblingUrl(serverUrl, name);
}

/** Fills a database, clears what an earlier run left unfinished, and serves it. */
export async function openSite(databaseUrl: string, players: number): Promise<Site> {
  await fill(databaseUrl, players, dayOf(new Date()));
  await query(databaseUrl, `DELETE FROM "Game" WHERE "playerId" <= 1000 AND "finishedAt" IS NULL`);
  return { app: await serve(databaseUrl), databaseUrl };
}

/** Serves a database. On SIGUSR2 the server collects its garbage, and prints what is left. */
export function serve(DATABASE_URL: string): Promise<App> {
  const probe = `process.on("SIGUSR2", () => (gc(), gc(), console.log("heap " + process.memoryUsage().heapUsed + " rss " + process.memoryUsage.rss() + ".")))`;
  const NODE_OPTIONS = `--expose-gc --import=data:text/javascript,${encodeURIComponent(probe)}`;
  return startApp({ DATABASE_URL, AUTH_SECRET: SECRET, MARK_ADMIN_KEY: SECRET, NODE_OPTIONS });
}

/** Makes a filled-in player an admin. */
export async function adminOf(site: Site): Promise<Caller> {
  const caller = await callerFor(site, 3);
  await sendForm(caller, "/admin", "unlockAdmin", { key: SECRET });
  return caller;
}

/** Signs a filled-in player in, with the cookie that the app would have set. */
export async function callerFor({ app }: Site, id: number): Promise<Caller> {
  if (!cookies.has(id)) {
    const token = claimsOf({ id, sessionVersion: "1", name: `Player ${id}`, guest: false });
    cookies.set(id, `${COOKIE}=${await encode({ token, salt: COOKIE, secret: SECRET })}`);
  }
  return { url: app.url, cookie: cookies.get(id)! };
}

/** Opens a phone-sized browser with a caller's cookie, if they have one. */
export async function browseAs(browser: Browser, { url, cookie }: Caller): Promise<Page> {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 360, height: 640 } });
  const [name = "", value = ""] = cookie.split("=");
  if (name) await page.context().addCookies([{ name, value, url }]);
  return page;
}

/** Gives each of these players a new classic game from one start. */
export async function deal(site: Site, playerIds: number[], start: number): Promise<OpenGame[]> {
  const rows = await query<{ id: string; playerId: number }>(
    site.databaseUrl,
    `INSERT INTO "Game" ("playerId", mode, stage, subtract, divide, last, start, first, moves, "startedAt")
     SELECT unnest($1::int[]), 'classic', 0, '{1}', 2, 'wins', $2, 'player', '', now() RETURNING id, "playerId"`,
    [playerIds, [start]],
  );
  const blank = { ...classicSetup(() => start - 1), moves: [], outcome: null };
  return Promise.all(
    rows.map(async (row) => ({
      caller: await callerFor(site, row.playerId),
      game: { ...blank, id: Number(row.id) },
    })),
  );
}

/** Subtracts 1, and checks that the reply is that move and a legal answer, or the win. */
export async function playTurn(open: OpenGame): Promise<void> {
  const { id, moves } = open.game;
  const wins = positionOf(open.game)[0] === 1;
  const reply = await sendMove(open.caller, { id, seen: moves.length, move: "1" });
  assert.ok(!("refusal" in reply), JSON.stringify(reply));
  open.game = withState(open.game, reply.progress);
  assert.deepEqual(open.game.moves.slice(0, moves.length + 1), [...moves, { heap: 0, step: 1 }]);
  assert.equal(open.game.moves.length, moves.length + (wins ? 1 : 2));
  assert.deepEqual(
    [open.game.outcome, positionOf(open.game)[0] === 0],
    [wins ? "won" : null, wins],
  );
}

/** Has Postgres count the statements that some requests send, and gives the average. */
export async function statementsEach(
  { databaseUrl }: Site,
  count: number,
  request: (n: number) => Promise<unknown>,
): Promise<number> {
  await query(
    databaseUrl,
    "CREATE EXTENSION IF NOT EXISTS pg_stat_statements; SELECT pg_stat_statements_reset()",
  );
  for (let n = 0; n < count; n++) await request(n);
  const [total] = await query<{ calls: string }>(
    databaseUrl,
    "SELECT sum(calls) AS calls FROM pg_stat_statements WHERE query NOT LIKE '%pg_stat_statements%'",
  );
  return Number(total!.calls) / count;
}
