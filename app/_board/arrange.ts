import { range } from "@/lib/range";

/** The room that a heap's counters have. */
export type Box = { width: number; height: number };

/** A heap before a move and after it, and how many shares it was split into: 1 unless divided. */
export type Taking = { from: number; to: number; shares: number };

/** A counter's centre and the room it has, and whether it is still in the heap. */
export type Spot = { x: number; y: number; size: number; fate: "kept" | "taken" | "dropped" };

const MAX_SIZE: number = 40;
// Rows of these lengths are easy to count, and say nothing of powers of 2.
const ROW_LENGTHS: number[] = [20, 10, 5, 3, 2, 1];

/** Places the counters of a move: equal shares side by side, the kept one first, then any remainder. */
export function arrange({ from, to, shares }: Taking, box: Box): Spot[] {
  const each = Math.floor(from / shares);
  const spare = from - each * shares;
  const blocks = [
    ...Array<number>(each > 0 ? shares : 0).fill(each),
    ...(spare > 0 ? [spare] : []),
  ];
  const plans = ROW_LENGTHS.map((length) => plan(blocks, spare > 0, length, box));
  const { columns, rows, across, size } = plans.reduce((best, next) =>
    next.size > best.size ? next : best,
  );
  return blocks.flatMap((count, block) => {
    const left = columns.slice(0, block).reduce((sum, width) => sum + width + 0.6, 0);
    const dropped = spare > 0 && block === blocks.length - 1;
    const top = dropped ? rows - count : 0;
    return range(0, count - 1).map((index): Spot => ({
      x: box.width / 2 + (left + (index % columns[block]!) + 0.5 - across / 2) * size,
      y: box.height / 2 + (top + Math.floor(index / columns[block]!) + 0.5 - rows / 2) * size,
      size,
      fate: dropped ? "dropped" : block === 0 && index < to ? "kept" : "taken",
    }));
  });
}

/** Measures some blocks in rows of one length. A remainder is one column, and hangs a little lower. */
function plan(
  blocks: number[],
  hasSpare: boolean,
  length: number,
  box: Box,
): { columns: number[]; rows: number; across: number; size: number } {
  const columns = blocks.map((count, block) =>
    hasSpare && block === blocks.length - 1 ? 1 : Math.min(count, length),
  );
  const rows =
    Math.max(1, ...blocks.map((count, block) => Math.ceil(count / columns[block]!))) +
    (hasSpare ? 0.4 : 0);
  const across = columns.reduce((sum, width) => sum + width + 0.6, -0.6);
  return { columns, rows, across, size: Math.min(MAX_SIZE, box.width / across, box.height / rows) };
}
