/** The size of the area in which a heap's counters are drawn, in SVG units. */
export type Box = { width: number; height: number };

/** A heap before a move and after it, and how many shares it was split into: 1 unless divided. */
export type Taking = { from: number; to: number; shares: number };

/** A counter's centre, the width of its cell, and what the last move did to it. */
export type Spot = { x: number; y: number; size: number; fate: "kept" | "taken" | "dropped" };

/** Counters that are drawn together: one share of the heap, or the remainder of a division. */
type Block = { count: number; kept: number; isRemainder: boolean };

/** Blocks side by side. `rows` and `across` are measured in counters, `size` in the box's units. */
type Layout = {
  blocks: (Block & { columns: number })[];
  rows: number;
  across: number;
  size: number;
};

const MAX_SIZE: number = 40;
/** Rows of these lengths are easy to count, and don't give away that powers of 2 matter. */
const ROW_LENGTHS: number[] = [20, 10, 5, 3, 2, 1];
/** The space between two blocks, in counters. */
const BLOCK_GAP: number = 0.6;
/** How far a remainder hangs below the shares, in counters. */
const REMAINDER_DROP: number = 0.4;

/**
 * Places the counters of a move in a box. Heaps that stand side by side, given as `all`, share one
 * row length and one size of counter: those that make the most crowded heap's counters largest.
 */
export function arrange(taking: Taking, box: Box, all: Taking[] = [taking]): Spot[] {
  const layouts = ROW_LENGTHS.map((rowLength) => {
    const sizes = all.map((heap) => layOut(splitIntoBlocks(heap), rowLength, box).size);
    return { ...layOut(splitIntoBlocks(taking), rowLength, box), size: Math.min(...sizes) };
  });
  const largest = layouts.reduce((best, next) => (next.size > best.size ? next : best));
  return placeCounters(largest, box);
}

/** Splits a heap into equal shares, the one that is kept first, followed by any remainder. */
function splitIntoBlocks({ from, to, shares }: Taking): Block[] {
  const shareSize = Math.floor(from / shares);
  const blocks: Block[] = [];
  for (let share = 0; share < shares; share++) {
    blocks.push({ count: shareSize, kept: share === 0 ? to : 0, isRemainder: false });
  }
  blocks.push({ count: from % shares, kept: 0, isRemainder: true });
  return blocks.filter(({ count }) => count > 0);
}

/** Measures some blocks in rows of one length. A remainder is always a single column. */
function layOut(blocks: Block[], rowLength: number, box: Box): Layout {
  const measured = blocks.map((block) => ({
    ...block,
    columns: block.isRemainder ? 1 : Math.min(block.count, rowLength),
  }));
  const heights = measured.map(({ count, columns }) => Math.ceil(count / columns));
  const drop = blocks.some(({ isRemainder }) => isRemainder) ? REMAINDER_DROP : 0;
  const rows = Math.max(1, ...heights) + drop;
  // There is one gap fewer than there are blocks.
  const across = measured.reduce((sum, { columns }) => sum + columns + BLOCK_GAP, -BLOCK_GAP);
  const size = Math.min(MAX_SIZE, box.width / across, box.height / rows);
  return { blocks: measured, rows, across, size };
}

/** Gives each counter of a layout its place, with the whole centred in the box. */
function placeCounters({ blocks, rows, across, size }: Layout, box: Box): Spot[] {
  const spots: Spot[] = [];
  let firstColumn = 0;
  for (const block of blocks) {
    const firstRow = block.isRemainder ? rows - block.count : 0;
    for (let index = 0; index < block.count; index++) {
      const column = firstColumn + (index % block.columns);
      const row = firstRow + Math.floor(index / block.columns);
      spots.push({
        x: box.width / 2 + (column + 0.5 - across / 2) * size,
        y: box.height / 2 + (row + 0.5 - rows / 2) * size,
        size,
        fate: fateOf(block, index),
      });
    }
    firstColumn = firstColumn + block.columns + BLOCK_GAP;
  }
  return spots;
}

/** Says what the move did to one counter of a block. */
function fateOf(block: Block, index: number): Spot["fate"] {
  if (block.isRemainder) return "dropped";
  return index < block.kept ? "kept" : "taken";
}
