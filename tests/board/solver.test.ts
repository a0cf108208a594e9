import { expect, test } from "vitest";
import { grundyValue } from "@/lib/game/grundy";
import { formatMoves } from "@/lib/game/move";
import { perfectPlay } from "@/lib/game/opponents";
import { MARK, markT, misere } from "@/lib/game/rules";
import { isLosing } from "@/lib/game/solver";
import { afterMove, legalMoves, stateAt } from "@/lib/game/state";
import { range } from "@/lib/range";
import { seeded } from "../support/random";

const ALL_RULES = range(0, 7)
  .map((bits) => [1, ...[2, 3, 4].filter((_, index) => bits & (1 << index))])
  .flatMap((subtract) =>
    range(2, 5).flatMap((divide) => ["wins", "loses"].map((last) => ({ subtract, divide, last }))),
  );

/** Searches the game tree, sharing no code with the solver. */
function searcher({ subtract, divide, last }) {
  const known = new Map();
  return function loses(heaps) {
    if (heaps.every((size) => size === 0)) return last === "wins";
    if (!known.has(`${heaps}`)) {
      const next = heaps.flatMap((size, heap) =>
        [...subtract.map((amount) => size - amount), Math.floor(size / divide)]
          .filter((left) => left >= 0 && left < size)
          .map((left) => heaps.with(heap, left)),
      );
      known.set(`${heaps}`, !next.some(loses));
    }
    return known.get(`${heaps}`);
  };
}

const zeros = (n, base) => /0*$/.exec(n.toString(base))[0].length;

test("the solver agrees with a naive search under all 64 rules", () => {
  expect(ALL_RULES).toHaveLength(64);
  const single = range(0, 200).map((size) => [size]);
  const several = range(0, 8).flatMap((a) =>
    range(0, 8).flatMap((b) => [[a + 9, b], ...range(0, 8).map((c) => [a, b, c])]),
  );
  for (const rules of ALL_RULES) {
    const positions = rules.last === "wins" ? [...single, ...several] : single;
    expect(positions.filter((heaps) => isLosing(stateAt(rules, heaps)))).toEqual(
      positions.filter(searcher(rules)),
    );
  }
});

test.each([2, 3, 4, 5])("MARK-%i and its misère form follow the theorems up to 100,000", (t) => {
  const wrong = range(1, 100_000).filter((n) => {
    const losing = zeros(n, t) % 2 === 1;
    const power = /^10*$/.test(n.toString(t));
    return (
      isLosing(stateAt(markT(t), [n])) !== losing ||
      isLosing(stateAt(misere(markT(t)), [n])) !== (losing !== power)
    );
  });
  expect(wrong).toEqual([]);
});

test("MARK's Grundy values follow the theorem up to 100,000", () => {
  const expected = (n) =>
    zeros(n, 2) % 2 ? 0 : 2 - (n.toString(2).replaceAll("0", "").length % 2);
  expect(range(1, 100_000).filter((n) => grundyValue(MARK, n) !== expected(n))).toEqual([]);
});

test("misère play on several heaps is refused", () =>
  expect(() => isLosing(stateAt(misere(MARK), [1, 2]))).toThrow("one heap"));

test("the perfect opponent takes a winning move whenever there is one", () => {
  const random = seeded(1);
  for (const rules of ALL_RULES) {
    const winning = range(1, 100).filter((n) => !isLosing(stateAt(rules, [n])));
    expect(
      winning.filter(
        (n) => !isLosing(afterMove(stateAt(rules, [n]), perfectPlay(stateAt(rules, [n]), random))),
      ),
    ).toEqual([]);
  }
});

test.each([
  [
    [1, 1, 1],
    ["1", "b1", "c1", "d", "bd", "cd"],
  ],
  [[18], ["1", "d"]],
  [[2], ["1", "d"]],
  [
    [2, 2],
    ["1", "d", "b1", "bd"],
  ],
])("from %j it picks among %j", (position, moves) => {
  const random = seeded(1);
  const picked = range(1, 100).map(() =>
    formatMoves([perfectPlay(stateAt(MARK, position), random)]),
  );
  expect(new Set(picked)).toEqual(new Set(moves));
});

test("a beaten perfect opponent leaves room for a slip whenever it can", () => {
  const random = seeded(1);
  const canSlip = (rules, at) =>
    legalMoves(stateAt(rules, at)).some(
      (move) => !isLosing(stateAt(rules, afterMove(stateAt(rules, at), move).position)),
    );
  let narrowed = 0;
  for (const rules of ALL_RULES) {
    for (const n of range(1, 40).filter((size) => isLosing(stateAt(rules, [size])))) {
      const options = legalMoves(stateAt(rules, [n])).map((move) =>
        canSlip(rules, afterMove(stateAt(rules, [n]), move).position),
      );
      expect(
        canSlip(
          rules,
          afterMove(stateAt(rules, [n]), perfectPlay(stateAt(rules, [n]), random)).position,
        ),
      ).toBe(options.includes(true));
      narrowed += new Set(options).size - 1;
    }
  }
  expect(narrowed).toBeGreaterThan(0);
});
