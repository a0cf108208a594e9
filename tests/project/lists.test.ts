import { expect, test } from "vitest";
import { itemAt, sumOf } from "@/lib/lists";

test("an index counts from the start, or back from the end if it is negative", () => {
  const letters = ["a", "b", "c"];
  expect([0, 2, -1, -3].map((index) => itemAt(letters, index))).toEqual(["a", "c", "c", "a"]);
});

test.each([0, "", false, null])("%j is an item like any other", (item) => {
  expect(itemAt([item], 0)).toBe(item);
});

test("an index past either end throws, and says which", () => {
  expect(() => itemAt(["a", "b"], 2)).toThrow("A list of 2 has no item at 2.");
  expect(() => itemAt(["a", "b"], -3)).toThrow(RangeError);
  expect(() => itemAt([], 0)).toThrow(RangeError);
});

test("numbers are added up, and none at all make 0", () => {
  expect(sumOf([3, -1, 0.5])).toBe(2.5);
  expect(sumOf([])).toBe(0);
});
