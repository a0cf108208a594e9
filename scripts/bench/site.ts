import type { Browser, Page } from "@playwright/test";
import assert from "node:assert/strict";
import { DAY_MS, dayOf } from "../../lib/calendar";
import { positionOf } from "../../lib/game/game";
import { itemAt } from "../../lib/lists";
import { classicSetup } from "../../lib/modes/classic";
import { withState, type RankedGame } from "../../lib/modes/ranked-game";
import { cookieName, sealCookie } from "../../lib/server/auth/token";
import type { Environment } from "../../lib/server/settings";
import { startApp, type App } from "../harness/app";
import { sendForm, sendMove, type Caller } from "../harness/client";
import { query, siblingUrl } from "../harness/scratch-database";
import { fill } from "./fill";

/** A filled database, and the app that serves it. */
export type Site = { app: App; databaseUrl: string };

/** A game in progress, and who is playing it. */
export type OpenGame = { caller: Caller; game: RankedGame };

/** The highest start of a classic game. */
export const LONG_START: number = 100;

/** How many turns a game from `LONG_START` is sure to outlast, if the player subtracts. */
export const SAFE_TURNS: number = 4;

const SECRET: string = "the secret of this benchmark";
const COOKIE: string = cookieName(false);
const ADMIN_ID: number = 3;
const cookies: Map<number, string> = new Map();

// Runs in the server's process.
const PRINT_MEMORY_ON_SIGNAL: string = `
  process.on("SIGUSR2", () => {
    gc();
    gc();
    const { heapUsed, rss } = process.memoryUsage();
    console.log("heap " + heapUsed + " rss " + rss + ".");
  });`;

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
export function serve(DATABASE_URL: string, settings: Environment = {}): Promise<App> {
  const preload = `data:text/javascript,${encodeURIComponent(PRINT_MEMORY_ON_SIGNAL)}`;
  const NODE_OPTIONS = `--expose-gc --import=${preload}`;
  return startApp({
    DATABASE_URL,
    AUTH_SECRET: SECRET,
    MARK_ADMIN_KEY: SECRET,
    NODE_OPTIONS,
    ...settings,
  });
}

/** Makes one of the players that `fill` created an admin. */
export async function adminOf(site: Site): Promise<Caller> {
  const caller = await callerFor(site, ADMIN_ID);
  const { cookie = "" } = await sendForm(caller, "/admin", "unlockAdmin", { key: SECRET });
  return { ...caller, cookie };
}

/** Signs in one of the players that `fill` created, with the cookie that the app would have set. */
export async function callerFor({ app }: Site, id: number): Promise<Caller> {
  const cookie = cookies.get(id) ?? (await makeCookie(id));
  cookies.set(id, cookie);
  return { url: app.url, cookie };
}

/** Makes a player's sign-in cookie. */
async function makeCookie(id: number): Promise<string> {
  // These players have no password to show the cards with, so their proof must outlast the benchmark.
  const provedAt = (Date.now() + DAY_MS) / 1000;
  const session = {
    id,
    sessionVersion: "1",
    name: `Player ${id}`,
    kind: "account",
    provedAt,
  } as const;
  const value = await sealCookie(COOKIE, session, SECRET);
  return `${COOKIE}=${value}`;
}

/** Opens a phone-sized browser with a caller's cookie, if they have one. */
export async function browseAs(
  browser: Browser,
  { url, cookie }: Caller,
  serviceWorkers: "allow" | "block" = "block",
): Promise<Page> {
  const page = await browser.newPage({
    baseURL: url,
    viewport: { width: 360, height: 640 },
    serviceWorkers,
  });
  const [name = "", value = ""] = cookie.split("=");
  if (name) await page.context().addCookies([{ name, value, url }]);
  return page;
}

/** Gives each of these players a new classic game from one start. */
export async function deal(site: Site, playerIds: number[], start: number): Promise<OpenGame[]> {
  const rows = await query<{ id: string; playerId: number }>(
    site.databaseUrl,
    `INSERT INTO "Game"
       ("playerId", mode, stage, subtract, divide, last, start, first, moves, "startedAt")
     SELECT unnest($1::int[]), 'classic', 0, '{1}', 2, 'wins', $2, 'player', '', now()
     RETURNING id, "playerId"`,
    [playerIds, [start]],
  );
  const setup = classicSetup(() => start - 1); // In place of a random draw, which counts from 0.
  const blank = { ...setup, moves: [], outcome: null };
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
  const wins = heapOf(open.game) === 1;
  const reply = await sendMove(open.caller, { id, seen: moves.length, move: "1" });
  assert.ok(!("refusal" in reply), JSON.stringify(reply));
  open.game = withState(open.game, reply.state);
  assert.deepEqual(open.game.moves.slice(0, moves.length + 1), [...moves, { heap: 0, step: 1 }]);
  assert.equal(open.game.moves.length, moves.length + (wins ? 1 : 2));
  assert.equal(open.game.outcome, wins ? "won" : null);
  assert.equal(heapOf(open.game) === 0, wins);
}

/** Gives the number on the board of a game that has one heap. */
function heapOf(game: RankedGame): number {
  return itemAt(positionOf(game), 0);
}

/** Makes a request for each item, and gives the mean number of SQL statements per request. */
export async function statementsEach<Item>(
  site: Site,
  items: readonly Item[],
  request: (item: Item) => Promise<unknown>,
): Promise<number> {
  const before = await statementsSoFar(site);
  for (const item of items) await request(item);
  const after = await statementsSoFar(site);
  return (after - before) / items.length;
}

/** Counts the SQL statements that have run in a site's database, apart from the counting itself. */
export async function statementsSoFar({ databaseUrl }: Site): Promise<number> {
  await query(databaseUrl, "CREATE EXTENSION IF NOT EXISTS pg_stat_statements");
  const totals = await query<{ calls: string }>(
    databaseUrl,
    `SELECT coalesce(sum(calls), 0) AS calls
     FROM pg_stat_statements
     WHERE query NOT LIKE '%pg_stat_statements%'`,
  );
  return Number(itemAt(totals, 0).calls);
}
