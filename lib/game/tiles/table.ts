import { amountOf, isDivision } from "../move";
import { MAX_START, type Tile, type TileRules } from "../rules";
import { SIDES } from "../side";
import { afterTile, NO_TILES, tilesLeft, type Phase } from "../state";
import { TILES } from "./hand";

// No formula for tiles is known, so a state is worked out from all those that it leads to.

/**
 * Whether the side to move wins, and the number of moves in the shortest proof of that. A winning
 * state's work is 1 more than the least among the losing states that it leads to. A losing state's is
 * the sum, over every move, of 1 more than the work of the state reached.
 */
export type Solution = { wins: boolean; work: number };

/** A tile that can be played in some phase, as `(size − subtract) / divisor`, and the next phase's column. */
type Exit = { subtract: number; divisor: number; next: number };

/**
 * The states of one pair of hands, with a row for each size and a column for each phase. A cell holds
 * 0 until it is solved, and then 1 more than its work, made negative if it is losing.
 */
type Table = {
  rules: TileRules;
  columns: Map<number, number>;
  exits: Exit[][];
  cells: Float32Array;
};

// Only the latest table is kept. Hands have at most 210 phases, so it never passes 9 MB.
let latest: Table | undefined;

/** Solves a state. */
export function solveTiles(rules: TileRules, phase: Phase, size: number): Solution {
  if (!latest || !haveSameHands(latest.rules, rules)) latest = startTable(rules);
  const width = latest.exits.length;
  if (size * width >= latest.cells.length) latest.cells = withRoomFor(size, latest);
  const column = latest.columns.get(keyOf(phase));
  if (column === undefined) throw new RangeError("No game can have used those tiles.");
  const value = solveCell(latest, size * width + column);
  return { wins: value > 0, work: Math.abs(value) - 1 };
}

/** Finds every phase that a game with these hands can reach, and how each leads to the next. */
function startTable(rules: TileRules): Table {
  const phases: Phase[] = [];
  const columns = new Map<number, number>();

  /** Gives a phase's column, adding it if it is new. */
  function columnOf(phase: Phase): number {
    const key = keyOf(phase);
    const column = columns.get(key) ?? phases.push(phase) - 1;
    columns.set(key, column);
    return column;
  }

  for (const side of SIDES) columnOf({ side, used: NO_TILES });
  const exits: Exit[][] = [];
  // The loop also visits the phases that it adds.
  for (const phase of phases) {
    exits.push(
      tilesLeft(rules, phase).map((tile) => ({
        subtract: isDivision(tile) ? 0 : tile,
        divisor: isDivision(tile) ? amountOf(rules, tile) : 1,
        next: columnOf(afterTile(rules, phase, tile)),
      })),
    );
  }
  return { rules, columns, exits, cells: new Float32Array() };
}

/** Copies a table's cells with room for a size. It at least doubles them, so that copies are few. */
function withRoomFor(size: number, { cells, exits }: Table): Float32Array {
  const doubled = Math.min(MAX_START, (2 * cells.length) / exits.length);
  const larger = new Float32Array((Math.max(size, doubled) + 1) * exits.length);
  larger.set(cells);
  return larger;
}

/** Solves a cell, and every cell that it leads to. A game can be too long for recursion. */
function solveCell(table: Table, wanted: number): number {
  const pending = [wanted];
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (!table.cells[cell]) trySolving(table, cell, pending);
  }
  return table.cells[wanted] ?? 0;
}

/** Solves a cell from those that it leads to. If one is unsolved, it queues that to come first instead. */
function trySolving({ exits, cells }: Table, cell: number, pending: number[]): void {
  const width = exits.length;
  const size = Math.floor(cell / width);
  let quickestWin = 0;
  let everyLoss = 0;
  for (const { subtract, divisor, next } of exits[cell % width] ?? []) {
    if (size === 0 || subtract > size) continue;
    const reached = Math.floor((size - subtract) / divisor) * width + next;
    const value = cells[reached];
    if (!value) return void pending.push(cell, reached);
    if (value > 0) everyLoss += value;
    else if (quickestWin === 0 || -value < quickestWin) quickestWin = -value;
  }
  cells[cell] = quickestWin > 0 ? 1 + quickestWin : -(1 + everyLoss);
}

/** Says whether two sets of rules give each side the same tiles. */
function haveSameHands(one: TileRules, other: TileRules): boolean {
  return (
    one === other || SIDES.every((side) => bitsOf(one.hands[side]) === bitsOf(other.hands[side]))
  );
}

/** Packs a phase into a number. */
function keyOf({ side, used }: Phase): number {
  const tiles = (bitsOf(used.player) << TILES.length) + bitsOf(used.opponent);
  return 2 * tiles + SIDES.indexOf(side);
}

/** Packs some tiles into a number, with a bit for each. */
function bitsOf(tiles: Tile[]): number {
  return tiles.reduce<number>((bits, tile) => bits | (1 << TILES.indexOf(tile)), 0);
}
