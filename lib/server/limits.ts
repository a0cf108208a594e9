import { isRefusal, refuse, type Refusal } from "../refusal";
import { keyedHash, type Context } from "./context";
import type { Queries } from "./database/client";
import { Prisma } from "./database/generated/client";
import { logFault } from "./errors";

/** A count that may reach `max` within a window. `subject` is whom it is about. */
export type Limit = { key: string; subject: string; max: number; minutes: number };

/** The secrets that can be guessed at. Each is counted apart. */
type Secret = "password" | "new-password" | "current-password" | "recovery-code" | "admin-key";

/** One guess. `who` is a name's key when signed out, and a player's id when signed in. */
export type Guess = { secret: Secret; who: string | number; address: string };

/** A limit's count in its current window. */
type Count = { key: string; count: number; expiresAt: Date };

/** The limit on new accounts and guests from one address, which may be a whole school's. */
export function newAccountLimit(ctx: Context, address: string): Limit {
  const key = keyedHash(ctx, "new-account", address);
  return { key, subject: "", max: 1000, minutes: 60 };
}

/** Tries a class code or a return code, within a limit that has room for a school's typos. */
export function limitCodes<T>(
  ctx: Context,
  address: string,
  check: () => Promise<T>,
): Promise<T | Refusal> {
  const limit = { key: keyedHash(ctx, "class-code", address), subject: "", max: 600, minutes: 15 };
  return withinLimits(ctx, [limit], check, isRefusal);
}

/** The limit on one player's new games. */
export function newGameLimit(playerId: number): Limit {
  return { key: `new-game:${playerId}`, subject: "", max: 120, minutes: 1 };
}

/** Counts an attempt, unless a limit is reached. */
export async function spend(tx: Queries, limits: Limit[], now: Date): Promise<Refusal | null> {
  const counts = await addToCounts(tx, limits, now, 1);
  const over = counts.filter(({ key, count }) =>
    limits.some((l) => l.key === key && count > l.max),
  );
  if (over.length === 0) return null;
  await addToCounts(tx, limits, now, -1);
  return refuseUntil(Math.max(...over.map(({ expiresAt }) => expiresAt.getTime())), now);
}

/** Counts an attempt and runs an `INSERT … SELECT`, with no `FROM`, in one statement. Over the limit it inserts nothing. */
export async function insertWithin<Row extends { id: unknown }>(
  tx: Queries,
  limit: Limit,
  now: Date,
  insert: Prisma.Sql,
): Promise<Row | Refusal> {
  const [row] = await tx.$queryRaw<(Row & Pick<Count, "expiresAt">)[]>`
    WITH counted AS (${counting([limit], now, 1)}), made AS (${insert} FROM counted WHERE count <= ${limit.max} RETURNING *)
    SELECT made.*, "expiresAt" FROM counted LEFT JOIN made ON true`;
  return row!.id === null ? refuseUntil(row!.expiresAt.getTime(), now) : row!;
}

/**
 * Runs `work` within limits. It is counted before it runs, so that a burst can't slip past, and
 * the count is given back if it throws, or its result is not the kind that `counts`.
 */
export async function withinLimits<T>(
  { db, now }: Context,
  limits: Limit[],
  work: () => Promise<T>,
  counts: (result: T) => boolean,
): Promise<T | Refusal> {
  await sweep(db, now());
  // A refusal by one limit must not show, even for a moment, in another's count.
  const refusal = await (limits.length > 1
    ? db.$transaction((tx) => spend(tx, limits, now()))
    : spend(db, limits, now()));
  if (refusal) return refusal;
  let keep = false;
  try {
    const result = await work();
    keep = counts(result);
    return result;
  } finally {
    // What broke the work may break the refund too, so it gets a second try. It never fails the work.
    if (!keep) {
      await addToCounts(db, limits, now(), -1)
        .catch(() => addToCounts(db, limits, now(), -1))
        .catch(logFault);
    }
  }
}

/** Checks a guess within the limits on wrong ones. */
export function limitGuess<T>(
  ctx: Context,
  guess: Guess,
  check: () => Promise<T>,
): Promise<T | Refusal> {
  const { secret, who, address } = guess;
  const subject = keyedHash(ctx, who);
  const limits: Limit[] = [
    { key: keyedHash(ctx, secret, "both", who, address), subject, max: 10, minutes: 15 },
    { key: keyedHash(ctx, secret, "who", who), subject, max: 100, minutes: 60 },
    { key: keyedHash(ctx, secret, "address", address), subject: "", max: 300, minutes: 15 },
  ];
  return withinLimits(ctx, limits, check, isRefusal);
}

/** Forgets the wrong guesses at a player's secrets. */
export async function clearGuesses(
  ctx: Context,
  player: { id: number; nameKey: string },
): Promise<void> {
  const subjects = [keyedHash(ctx, player.nameKey), keyedHash(ctx, player.id)];
  await ctx.db.$executeRaw`
    DELETE FROM "Attempt" WHERE key IN (
      SELECT key FROM "Attempt" WHERE subject = ANY(${subjects}::text[]) ORDER BY key FOR UPDATE)`;
}

/** Refuses an attempt, and says how long it is until a limit opens again. */
function refuseUntil(opensAt: number, now: Date): Refusal {
  return refuse("too-many", { waitSeconds: Math.ceil((opensAt - now.getTime()) / 1000) });
}

/** Changes each count. */
function addToCounts(db: Queries, limits: Limit[], now: Date, change: 1 | -1): Promise<Count[]> {
  return db.$queryRaw(counting(limits, now, change));
}

/** Writes the statement that changes counts, starting a new window where the old one is over. It locks in key order. */
function counting(limits: Limit[], now: Date, change: 1 | -1): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO "Attempt" AS a (key, subject, count, "expiresAt")
    SELECT key, subject, greatest(${change}::int, 0), ${now}::timestamp + minutes * interval '1 minute'
    FROM json_to_recordset(${JSON.stringify(limits)}::json) AS l(key text, subject text, minutes int)
    ORDER BY key
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN a."expiresAt" > ${now}::timestamp
        THEN greatest(a.count + ${change}::int, 0) ELSE excluded.count END,
      "expiresAt" = CASE WHEN a."expiresAt" > ${now}::timestamp AND a.count > 0
        THEN a."expiresAt" ELSE excluded."expiresAt" END
    RETURNING key, count, "expiresAt"`;
}

/** Deletes some expired counts: far more than one request can add. */
async function sweep(db: Queries, now: Date): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "Attempt" WHERE key IN (
      SELECT key FROM "Attempt" WHERE "expiresAt" <= ${now}::timestamp
      LIMIT 100 FOR UPDATE SKIP LOCKED)`;
}
