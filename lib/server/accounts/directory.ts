import { keyOf, searchFormOf } from "../../accounts/name";
import { dayOf } from "../../calendar";
import { leaderboardKey, LEADERBOARDS } from "../../standings/leaderboards";
import type { Context } from "../context";
import { Prisma, type Player } from "../database/generated/client";
import { readPage } from "../standings/leaderboard";
import { isAdmin } from "./admin";

/** What an admin sees of an account. */
export type AccountSummary = Pick<Player, "id" | "name" | "provider" | "createdAt" | "hidden"> & {
  isAdmin: boolean;
};

/** Some accounts, and the id to ask for the next page with. */
export type Entries = { entries: AccountSummary[]; older?: number };

const PAGE_SIZE: number = 20;

/** Lists the accounts whose names contain some text, accents aside: that very name, then the newest. */
export async function searchPlayers(
  ctx: Context,
  typed: string,
  before?: number,
): Promise<Entries> {
  const key = keyOf(typed);
  const exact = before ? [] : await readAccounts(ctx, Prisma.sql`"nameKey" = ${key}`);
  const others = await readAccounts(
    ctx,
    Prisma.sql`
    id < ${before ?? 2 ** 31}::bigint AND "nameKey" <> ${key}
    AND strpos(regexp_replace("caselessLook", ${"[\u0300-\u036f]"}, '', 'g'), ${searchFormOf(typed)}) > 0
    ORDER BY id DESC LIMIT ${PAGE_SIZE + 1}`,
  );
  const older = others[PAGE_SIZE] && others[PAGE_SIZE - 1]!.id;
  return { entries: [...exact, ...others.slice(0, PAGE_SIZE)], older };
}

/** Lists the first five of each leaderboard, whose names everyone sees. */
export async function leadingPlayers(ctx: Context): Promise<AccountSummary[]> {
  const keys = LEADERBOARDS.map((name) => leaderboardKey(name, dayOf(ctx.now())));
  const pages = await Promise.all(keys.map((key) => readPage(ctx.db, key, { size: 5 })));
  const ids = pages.flatMap(({ rows }) => rows.map(({ playerId }) => playerId));
  return readAccounts(
    ctx,
    Prisma.sql`id = ANY(${ids}::int[]) ORDER BY array_position(${ids}::int[], id)`,
  );
}

/** Reads the accounts that meet a condition. */
async function readAccounts(ctx: Context, condition: Prisma.Sql): Promise<AccountSummary[]> {
  const players = await ctx.db.$queryRaw<(AccountSummary & Pick<Player, "adminProof">)[]>`
    SELECT id, name, provider, "createdAt", hidden, "adminProof" FROM "Player" WHERE NOT guest AND ${condition}`;
  return players.map(({ adminProof, ...entry }) => ({
    ...entry,
    isAdmin: isAdmin(ctx, { id: entry.id, adminProof }),
  }));
}
