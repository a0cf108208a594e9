import { afterStep, stepsOf, type Move, type Position, type Step } from "./move";
import { isTiles, type Hands, type Rules, type Tile, type TileRules } from "./rules";
import { otherSide, type Side } from "./side";

/** Whose turn it is, and which tiles each side has used. Under fixed rules, none ever is. */
export type Phase = { side: Side; used: Hands };

/** All that decides how a game can go on. */
export type State = Phase & { rules: Rules; position: Position };

/** No tile for either side. */
export const NO_TILES: Hands = { player: [], opponent: [] };

/** Gives the state in which a game begins. */
export function stateAt(rules: Rules, position: Position, side: Side = "player"): State {
  return { rules, position, side, used: NO_TILES };
}

/** Lists the tiles that the side to move has not used. */
export function tilesLeft({ hands }: TileRules, { side, used }: Phase): Tile[] {
  return hands[side].filter((tile) => !used[side].includes(tile));
}

/** Passes the turn on after a tile is played. A side that has used all its tiles gets them back. */
export function afterTile({ hands }: TileRules, { side, used }: Phase, played: Step): Phase {
  const spent = hands[side].filter((tile) => tile === played || used[side].includes(tile));
  const isWholeHand = spent.length === hands[side].length;
  return { side: otherSide(side), used: { ...used, [side]: isWholeHand ? [] : spent } };
}

/** Lists the steps that the side to move holds, whether or not they fit a heap. */
export function stepsHeld(state: State): Step[] {
  return isTiles(state.rules) ? tilesLeft(state.rules, state) : stepsOf(state.rules);
}

/** Says whether a move can be made. */
export function isLegal(state: State, move: Move): boolean {
  return sizeAfter(state, move) !== null;
}

/** Lists every legal move. Two of them may lead to the same position. With none, the game is over. */
export function legalMoves(state: State): Move[] {
  return state.position
    .flatMap((_, heap) => stepsHeld(state).map((step) => ({ heap, step })))
    .filter((move) => isLegal(state, move));
}

/** Gives the state after a move, which must be legal. */
export function afterMove(state: State, move: Move): State {
  const { rules, side, used } = state;
  const left = sizeAfter(state, move);
  if (left === null) throw new RangeError(`Illegal move at ${state.position.join(", ")}.`);
  const position = state.position.map((size, heap) => (heap === move.heap ? left : size));
  if (isTiles(rules)) return { rules, position, ...afterTile(rules, state, move.step) };
  return { rules, position, side: otherSide(side), used };
}

/** Gives the size that a move leaves its heap, or null if it can't be made. */
function sizeAfter(state: State, { heap, step }: Move): number | null {
  if (!stepsHeld(state).includes(step)) return null;
  return afterStep(state.rules, state.position[heap] ?? 0, step);
}
