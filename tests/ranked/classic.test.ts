import fc from "fast-check";
import { expect, test } from "vitest";
import { bestStretch, classicSetup } from "@/lib/modes/classic";

const results = (outcomes) => outcomes.map((outcome) => ({ outcome }));
const many = (count, outcome) => Array(count).fill(outcome);

test("the start runs from 1 to 100, and the player moves first", () => {
  expect(classicSetup(() => 0)).toMatchObject({ start: [1], first: "player" });
  expect(classicSetup((bound) => bound - 1).start).toEqual([100]);
});

test.each([
  [[], 0],
  [["won", "lost", null, "resigned", "won"], 2],
  [many(60, "won"), 50],
  [["won", ...many(48, null), "won"], 2],
  [["won", ...many(49, null), "won"], 1],
])("best stretch %#", (outcomes, score) => expect(bestStretch(results(outcomes))).toBe(score));

test("the best stretch equals a count of every window", () => {
  const outcomes = fc.array(fc.constantFrom("won", "lost", null), { maxLength: 160, size: "max" });
  const property = fc.property(outcomes, (games) => {
    const windows = games.map(
      (_, from) => games.slice(from, from + 50).filter((o) => o === "won").length,
    );
    expect(bestStretch(results(games))).toBe(Math.max(0, ...windows));
  });
  fc.assert(property, { seed: 1 });
});
