import { itemAt } from "../../lib/lists";
import { range } from "../../lib/range";

/** Gives the value that this share of the samples lies at or below. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const rank = Math.max(1, Math.ceil(share * samples.length));
  return itemAt(sorted, rank - 1);
}

/** Gives the middle sample. */
export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/** Writes the median of some rounds, with the lowest and the highest. */
export function spread(rounds: readonly number[], digits: number = 0): string {
  const middle = median(rounds).toFixed(digits);
  const low = Math.min(...rounds).toFixed(digits);
  const high = Math.max(...rounds).toFixed(digits);
  return `${middle} (${low} to ${high})`;
}

/** Prints a figure and, where it has a target, whether it was met. */
export function report(measure: string, figure: string, met?: boolean): void {
  if (met === undefined) console.log(`${measure}: ${figure}`);
  else console.log(`${measure}: ${figure} [${met ? "met" : "MISSED"}]`);
}

/** Times some work, in milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Makes a request, adds the time that it took to a list of waits, and gives its reply. */
export async function noteWait<Reply>(
  waits: number[],
  request: () => Promise<Reply>,
): Promise<Reply> {
  const began = performance.now();
  const reply = await request();
  waits.push(performance.now() - began);
  return reply;
}

/**
 * Does some work for each item, `connections` items at a time, and gives the items done per second.
 */
export async function rateOf<Item>(
  items: readonly Item[],
  connections: number,
  work: (item: Item) => Promise<unknown>,
): Promise<number> {
  // The connections share one iterator, so each item goes to whichever is free first.
  const queue = items.values();

  /** Works through items, one at a time, until none is left. */
  async function drain(): Promise<void> {
    for (const item of queue) await work(item);
  }

  const took = await timed(() => Promise.all(range(1, connections).map(drain)));
  return (1000 * items.length) / took;
}

/**
 * Formats the median and 99th percentile of some response times. Call it only if no request failed.
 */
export function describeWaits(waits: number[]): string {
  const p50 = median(waits).toFixed(0);
  const p99 = percentile(waits, 0.99).toFixed(0);
  return `p50 ${p50} ms, p99 ${p99} ms, no error in ${waits.length} requests`;
}
