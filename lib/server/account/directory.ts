import { keyOf, searchFormOf } from "../../account/name";
import { dayOf } from "../../calendar";
import { leaderboardKey, LEADERBOARDS } from "../../scores/leaderboards";
import type { Context } from "../context";
import type { Player } from "../database/generated/client";
import { pageOf, ROWS_TO_READ, type Page } from "../paging";
import { readPage } from "../scores/leaderboard";
import { isAdmin } from "./admin";

/** The columns of an account that an admin sees. */
type Shown = Pick<Player, "id" | "name" | "provider" | "createdAt" | "hidden">;

/** What an admin sees of an account. */
export type AccountSummary = Shown & { isAdmin: boolean };

/** The columns that are read to build an {@link AccountSummary}. */
type AccountRow = Shown & Pick<Player, "adminProof">;

const LEADERS_PER_LEADERBOARD: number = 5;
const ACCENTS: string = "[\u0300-\u036f]";

/** Lists the accounts whose names contain some text, ignoring accents. An exact match comes first. */
export async function searchPlayers(
  ctx: Context,
  typed: string,
  before?: number,
): Promise<Page<AccountSummary>> {
  const partial = await readPartialMatches(ctx, typed, before);
  const page = pageOf(partial, (row) => summarise(ctx, row));
  if (before) return page;
  const exact = await ctx.db.player.findFirst({ where: { nameKey: keyOf(typed), guest: false } });
  return exact ? { ...page, items: [summarise(ctx, exact), ...page.items] } : page;
}

/** Lists the accounts that an admin has hidden, newest first, going on from the id `before` if given. */
export async function hiddenPlayers(ctx: Context, before?: number): Promise<Page<AccountSummary>> {
  // A link may give an id too large for the column, which Prisma's own filter would throw at.
  const rows = await ctx.db.$queryRaw<AccountRow[]>`
    SELECT id, name, provider, "createdAt", hidden, "adminProof"
    FROM "Player"
    WHERE hidden AND NOT guest AND id < ${before ?? Number.MAX_SAFE_INTEGER}::bigint
    ORDER BY id DESC
    LIMIT ${ROWS_TO_READ}`;
  return pageOf(rows, (row) => summarise(ctx, row));
}

/** Lists the players at the top of each leaderboard, whose names everyone sees. */
export async function leadingPlayers(ctx: Context): Promise<AccountSummary[]> {
  const today = dayOf(ctx.now());
  const tops = await Promise.all(
    LEADERBOARDS.map((name) =>
      readPage(ctx.db, leaderboardKey(name, today), { size: LEADERS_PER_LEADERBOARD }),
    ),
  );
  const ids = tops.flatMap(({ rows }) => rows.map(({ playerId }) => playerId));
  const players = await ctx.db.player.findMany({ where: { id: { in: ids }, guest: false } });
  players.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return players.map((player) => summarise(ctx, player));
}

/** Reads a page of the accounts whose names contain the text and are not exactly it, newest first. */
function readPartialMatches(
  { db }: Context,
  typed: string,
  before: number = Number.MAX_SAFE_INTEGER,
): Promise<AccountRow[]> {
  // Prisma can't take the accents off a column before searching it.
  return db.$queryRaw`
    SELECT id, name, provider, "createdAt", hidden, "adminProof"
    FROM "Player"
    WHERE NOT guest
      AND id < ${before}::bigint
      AND "nameKey" <> ${keyOf(typed)}
      AND strpos(regexp_replace("caselessLook", ${ACCENTS}, '', 'g'), ${searchFormOf(typed)}) > 0
    ORDER BY id DESC
    LIMIT ${ROWS_TO_READ}`;
}

/** Takes from an account's row what an admin may see. */
function summarise(ctx: Context, row: AccountRow): AccountSummary {
  const { id, name, provider, createdAt, hidden } = row;
  return { id, name, provider, createdAt, hidden, isAdmin: isAdmin(ctx, row) };
}
