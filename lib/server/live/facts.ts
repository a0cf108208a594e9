import { scoresQuery, type ScoreFacts } from "../classes/leaderboards";
import { pulseQuery, type Pulse } from "../classes/pulse";
import { rolesQuery, type Roles } from "../classes/rights";
import type { Context } from "../context";
import { Prisma } from "../database/generated/client";
import { duelFactsQuery, type DuelFacts } from "../duels/facts";

/** Each kind of small row that tells whether a topic has changed, and who may see it. */
type Sources = { roles: Roles; duel: DuelFacts; pulse: Pulse; scores: ScoreFacts };

/** A row to read: its source, and its id there. */
export type Wanted = [keyof Sources, string];

/** The rows that were found, by source and id. They never leave the server. */
export type Facts = { [Name in keyof Sources]?: Record<string, Sources[Name]> | null };

/** Callers who will share one statement. More may join until it has begun. */
type Batch = { wanted: Wanted[]; hasBegun: boolean; facts: Promise<Facts> };

/** For each source, a query that returns a row, with its `id`, for each id that exists. */
const QUERIES: Record<keyof Sources, (ids: string[], now: Date) => Prisma.Sql> = {
  roles: rolesQuery,
  duel: duelFactsQuery,
  pulse: pulseQuery,
  scores: scoresQuery,
};

const latestBatch: WeakMap<Context, Batch> = new WeakMap();

/**
 * Reads some facts, as they are after this call. One statement runs at a time, and all who ask
 * meanwhile share the next, so a whole class that opens a page at once costs only a few.
 */
export function readFacts(ctx: Context, wanted: Wanted[]): Promise<Facts> {
  const latest = latestBatch.get(ctx);
  const batch = latest && !latest.hasBegun ? latest : queueBatch(ctx, latest);
  batch.wanted.push(...wanted);
  return batch.facts;
}

/** Makes an empty batch, which begins once the one before it has ended. */
function queueBatch(ctx: Context, before?: Batch): Batch {
  const facts = Promise.allSettled([before?.facts]).then(() => {
    batch.hasBegun = true;
    return queryFacts(ctx, batch.wanted);
  });
  const batch: Batch = { wanted: [], hasBegun: false, facts };
  latestBatch.set(ctx, batch);
  return batch;
}

/** Runs the statement. It returns one row, with a column for each source that is wanted. */
async function queryFacts({ db, now }: Context, wanted: Wanted[]): Promise<Facts> {
  const columns = Object.entries(QUERIES).flatMap(([name, queryOf]) => {
    const ids = new Set(wanted.filter(([source]) => source === name).map(([, id]) => id));
    if (ids.size === 0) return [];
    const query = queryOf([...ids], now());
    return Prisma.sql`(SELECT json_object_agg(id, found) FROM (${query}) AS found) AS ${Prisma.raw(name)}`;
  });
  const [facts = {}] = await db.$queryRaw<Facts[]>`SELECT ${Prisma.join(columns)}`;
  return facts;
}
