import { isRefusal, refuse, type Reply } from "../refusal";
import { keyedHash, type Context } from "./context";
import type { Queries } from "./database/client";
import { logFault } from "./errors";

/**
 * A rate limit: at most `max` attempts in `minutes`, counted under `key`. `subject` names the
 * player whom the attempts are about, if any, so that an admin's reset can clear them.
 */
export type Limit = { key: string; subject: string; max: number; minutes: number };

/** The secrets that can be guessed at. Each is counted apart. */
type Secret = "password" | "new-password" | "current-password" | "recovery-code" | "admin-key";

/**
 * One guess at a secret. `who` is a name's key when signed out, and a player's id when signed in.
 * `browser` identifies the browser, and is set only if it has signed in to that account before.
 */
export type Guess = { secret: Secret; who: string | number; address: string; browser?: string };

/** A limit's count in its current window. */
type Count = { key: string; count: number; expiresAt: Date };

/** Whether an attempt was refused, and whether it was the first in any of its windows. */
type Spent = { refusal: Reply; isFirst: boolean };

// Wrong cards are limited by a leaky bucket for each address. Each adds this much to the address's
// backlog, which allows five a second.
const WRONG_CARD_MS: number = 200;
// The backlog at which an address is refused. It leaves room for twenty typos at once.
const CARD_BACKLOG_MS: number = 4000;

/** The limit on new accounts, guests and joining pupils from one address, which may be a whole school's. */
export function newAccountLimit(ctx: Context, address: string): Limit {
  const key = keyedHash(ctx, "new-account", address);
  return { key, subject: "", max: 1000, minutes: 60 };
}

/**
 * Checks a class's code, under a rate limit on wrong codes that allows for a whole school's typos.
 */
export function limitCodes<T>(
  ctx: Context,
  address: string,
  check: () => Promise<T>,
): Promise<Reply<T>> {
  const limit = { key: keyedHash(ctx, "class-code", address), subject: "", max: 600, minutes: 15 };
  return withinLimits(ctx, [limit], check, isRefusal);
}

/** The limit on one player's new games. */
export function newGameLimit(playerId: number): Limit {
  return { key: `new-game:${playerId}`, subject: "", max: 120, minutes: 1 };
}

/** Counts an attempt, or refuses it if that would pass a limit. */
export async function spend(tx: Queries, limits: Limit[], now: Date): Promise<Reply> {
  return refuseIfPassed(tx, limits, await addToCounts(tx, limits, now, 1), now);
}

/** Refuses an attempt that has taken a count over its limit, and takes it off the counts again. */
async function refuseIfPassed(
  tx: Queries,
  limits: Limit[],
  counts: Count[],
  now: Date,
): Promise<Reply> {
  const passed = counts.filter(({ key, count }) =>
    limits.some((limit) => limit.key === key && count > limit.max),
  );
  if (passed.length === 0) return null;
  await addToCounts(tx, limits, now, -1);
  const opensAt = Math.max(...passed.map(({ expiresAt }) => expiresAt.getTime()));
  return refuse("too-many", { waitSeconds: Math.ceil((opensAt - now.getTime()) / 1000) });
}

/**
 * Runs `work` within limits. The attempt is counted before it runs, so that a burst can't slip
 * past. It is refunded if the work throws, or if `counts` says that its result should not count.
 */
export async function withinLimits<T>(
  ctx: Context,
  limits: Limit[],
  work: () => Promise<T>,
  counts: (result: T) => boolean,
): Promise<Reply<T>> {
  const { refusal, isFirst } = await spendTogether(ctx, limits);
  if (refusal) return refusal;
  let keep = false;
  try {
    // Only a window's first attempt can have added a row, so the rest of a burst need not clear up.
    if (isFirst) await deleteExpiredCounts(ctx.db, ctx.now());
    const result = await work();
    keep = counts(result);
    return result;
  } finally {
    if (!keep) await refund(ctx, limits);
  }
}

/** Checks a guess within the limits on wrong ones. */
export function limitGuess<T>(
  ctx: Context,
  guess: Guess,
  check: () => Promise<T>,
): Promise<Reply<T>> {
  return withinLimits(ctx, limitsOn(ctx, guess), check, isRefusal);
}

/**
 * Lists the rate limits on a guess. Unknown browsers share limits by account and by address. A
 * browser that has signed in to the account has its own. Those browsers also share a total, in case
 * an intruder signed in on many before the password was changed.
 */
function limitsOn(ctx: Context, { secret, who, address, browser }: Guess): Limit[] {
  const subject = keyedHash(ctx, who);
  if (browser) {
    return [
      { key: keyedHash(ctx, secret, "browser", browser), subject, max: 10, minutes: 15 },
      { key: keyedHash(ctx, secret, "browsers", who), subject, max: 400, minutes: 60 },
    ];
  }
  return [
    { key: keyedHash(ctx, secret, "both", who, address), subject, max: 10, minutes: 15 },
    { key: keyedHash(ctx, secret, "who", who), subject, max: 100, minutes: 60 },
    { key: keyedHash(ctx, secret, "address", address), subject: "", max: 300, minutes: 15 },
  ];
}

/**
 * Rate-limits card sign-ins: returns `found`, unless the address has a backlog of wrong cards. Then
 * even a right card is refused, or a guesser would still learn which are right. Right cards and
 * refused attempts add nothing to the backlog, so a class can sign in at once, and a school is let
 * in again 200 ms after a flood stops.
 */
export async function limitCards<T>(
  ctx: Context,
  address: string,
  found: Reply<T>,
): Promise<Reply<T>> {
  const now = ctx.now();
  const costMs = isRefusal(found) ? WRONG_CARD_MS : 0;
  // `expiresAt` is when the backlog will have drained. No row is returned if the backlog is full.
  const [allowed] = await ctx.db.$queryRaw<{ count: number }[]>`
    INSERT INTO "Attempt" AS stored (key, subject, count, "expiresAt")
    VALUES (${keyedHash(ctx, "card", address)}, '', 1, ${now}::timestamp + ${costMs}::int * interval '1 ms')
    ON CONFLICT (key) DO UPDATE SET
      count = stored.count + 1,
      "expiresAt" = greatest(stored."expiresAt", ${now}::timestamp) + ${costMs}::int * interval '1 ms'
    WHERE stored."expiresAt" < ${now}::timestamp + ${CARD_BACKLOG_MS}::int * interval '1 ms'
    RETURNING count`;
  if (!allowed) return refuse("too-many", { waitSeconds: 1 });
  // A request that inserts a row also deletes expired ones, so that they can't pile up. A right
  // card's row expires at once, so the last few seconds' rows are kept, or every card in a class
  // would insert it again.
  const oldBefore = new Date(now.getTime() - CARD_BACKLOG_MS);
  if (allowed.count === 1) await deleteExpiredCounts(ctx.db, oldBefore);
  return found;
}

/** Forgets the wrong guesses at a player's secrets. */
export async function clearGuesses(
  ctx: Context,
  player: { id: number; nameKey: string },
): Promise<void> {
  const subjects = [keyedHash(ctx, player.nameKey), keyedHash(ctx, player.id)];
  // The rows are locked in key order, as everywhere else, so that this can't deadlock with a guess.
  await ctx.db.$executeRaw`
    DELETE FROM "Attempt"
    WHERE key IN (
      SELECT key FROM "Attempt" WHERE subject = ANY(${subjects}::text[]) ORDER BY key FOR UPDATE
    )`;
}

/**
 * Counts an attempt under several limits in one transaction, so that an attempt which one limit
 * refuses is never seen in another's count.
 */
function spendTogether({ db, now }: Context, limits: Limit[]): Promise<Spent> {
  /** Counts the attempt under every limit. */
  async function count(tx: Queries): Promise<Spent> {
    const counts = await addToCounts(tx, limits, now(), 1);
    const refusal = await refuseIfPassed(tx, limits, counts, now());
    return { refusal, isFirst: counts.some(({ count }) => count === 1) };
  }

  return limits.length === 1 ? count(db) : db.$transaction(count);
}

/** Takes an attempt off the counts. It tries twice, since the fault that broke the work may recur. */
async function refund({ db, now }: Context, limits: Limit[]): Promise<void> {
  await addToCounts(db, limits, now(), -1)
    .catch(() => addToCounts(db, limits, now(), -1))
    .catch(logFault);
}

/**
 * Adds to each limit's count, locking them in key order, and returns the new counts. A count whose
 * window is over starts again in a new one. It is SQL, not a library, because the limits need an
 * injected clock, several counts taken together, refunds and no timers.
 */
function addToCounts(db: Queries, limits: Limit[], now: Date, change: 1 | -1): Promise<Count[]> {
  return db.$queryRaw`
    INSERT INTO "Attempt" AS stored (key, subject, count, "expiresAt")
    SELECT key, subject, ${Math.max(change, 0)}::int, ${now}::timestamp + minutes * interval '1 minute'
    FROM json_to_recordset(${JSON.stringify(limits)}::json) AS wanted(key text, subject text, minutes int)
    ORDER BY key
    ON CONFLICT (key) DO UPDATE SET
      count = CASE
        WHEN stored."expiresAt" > ${now}::timestamp THEN greatest(stored.count + ${change}::int, 0)
        ELSE excluded.count
      END,
      "expiresAt" = CASE
        WHEN stored."expiresAt" > ${now}::timestamp AND stored.count > 0 THEN stored."expiresAt"
        ELSE excluded."expiresAt"
      END
    RETURNING key, count, "expiresAt"`;
}

/** Deletes up to 100 expired counts. A request adds at most three, so they can't pile up. */
async function deleteExpiredCounts(db: Queries, now: Date): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "Attempt"
    WHERE key IN (
      SELECT key FROM "Attempt" WHERE "expiresAt" <= ${now}::timestamp LIMIT 100 FOR UPDATE SKIP LOCKED
    )`;
}
