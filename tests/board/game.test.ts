import fc from "fast-check";
import { expect, test } from "vitest";
import { describeRules } from "@/app/_features/board/words/phrases";
import { outcomeOf, positionOf, replay } from "@/lib/game/game";
import { formatMoves, parseMoves } from "@/lib/game/move";
import { coinToss } from "@/lib/game/opponents";
import { MARK, markT, misere } from "@/lib/game/rules";
import { afterMove, legalMoves, stateAt } from "@/lib/game/state";
import { words } from "../support/english";

const game = (start, moves, rules = MARK, first = "player") => ({
  rules,
  start,
  first,
  moves: parseMoves(moves, MARK),
});

test.each([
  [9, [8, 4]],
  [2, [1, 1]],
  [1, [0, 0]],
  [0, []],
])("from %i the moves lead to %j", (from, targets) => {
  expect(
    legalMoves(stateAt(MARK, [from])).flatMap(
      (move) => afterMove(stateAt(MARK, [from]), move).position,
    ),
  ).toEqual(targets);
});

test("a subtraction may not go below 0, and a move touches one heap", () => {
  expect(formatMoves(legalMoves(stateAt(markT(4), [2, 0, 5])))).toBe("12dc1c2c3cd");
  expect(positionOf(game([2, 0, 5], "cd2", markT(4)))).toEqual([0, 0, 1]);
  expect(() => replay(game([1], "11"))).toThrow("Illegal move at 0");
});

test.each([
  [game([9], "11dd"), null],
  [game([9], "11dd1"), "won"],
  [game([2], "1d"), "lost"],
  [game([1], "1", MARK, "opponent"), "lost"],
  [game([1], "1", misere(MARK)), "lost"],
  [game([2], "11", misere(MARK)), "won"],
])("outcome %#", (played, outcome) => expect(outcomeOf(played)).toBe(outcome));

test("the notation reads back what it writes, and nothing else", () => {
  const move = fc.record({ heap: fc.nat(2), step: fc.constantFrom(1, 2, 3, 4, "divide") });
  fc.assert(
    fc.property(
      fc.array(move),
      (moves) => void expect(parseMoves(formatMoves(moves), MARK)).toEqual(moves),
    ),
    { seed: 1 },
  );
  for (const text of ["5", "b", "a1", "1 d", "bb1"]) expect(parseMoves(text, MARK)).toBeNull();
});

test("the coin has one face for each move", () => {
  const bounds = [];
  const steps = [0, 1].map((face) => {
    const random = (bound) => {
      bounds.push(bound);
      return face;
    };
    return coinToss(stateAt(MARK, [2]), random).step;
  });
  expect([steps, bounds]).toEqual([
    [1, "divide"],
    [2, 2],
  ]);
});

test.each([
  [MARK, 1, "Subtract 1 or divide by 2, rounding down; whoever reaches 0 wins."],
  [
    misere(markT(4)),
    1,
    "Subtract 1, 2 or 3, or divide by 4, rounding down; whoever reaches 0 loses.",
  ],
  [
    MARK,
    2,
    "Pick a heap and subtract 1 or divide by 2, rounding down; whoever empties the last heap wins.",
  ],
])("rules in a sentence %#", (rules, heaps, sentence) =>
  expect(describeRules(words, rules, heaps)).toBe(sentence),
);
