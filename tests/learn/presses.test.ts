import { expect, test } from "vitest";
import { readMarkKey } from "@/app/_features/learn/keys";
import { afterSeeing, afterWriting } from "@/lib/practice/address";

/** Counts the arrivals on a page opened at "a", where ">b" writes a query and "b" sees it. */
function arrivalsAfter(steps) {
  let log = { seen: "a", written: [], arrivals: 0 };
  for (const step of steps.split(" ")) {
    log = step.startsWith(">") ? afterWriting(log, step.slice(1)) : afterSeeing(log, step);
  }
  return log.arrivals;
}

test.each([
  ["a move", ">b b >c c", 0],
  ["a move that is undone", ">a >b b >a a", 0],
  ["writes that come back late", ">b >c b c", 0],
  ["writes that come back as one", ">b >c c", 0],
  ["the page's own link, followed again", ">b b a", 1],
  ["a link to where the game has been", ">a >b b a", 1],
  ["the same link, time after time", ">b b a >c c a >d d a", 3],
  ["Back, then Forward", ">b b a >c c b >b c", 3],
])("the practice board counts the arrivals in %s", (_, steps, arrivals) =>
  expect(arrivalsAfter(steps)).toBe(arrivals),
);

test.each([
  [{ key: "w", code: "KeyW" }, "winning"],
  [{ key: "g", code: "KeyG" }, "winning"],
  [{ key: "L", code: "KeyL" }, "losing"],
  [{ key: "w", code: "KeyZ" }, "winning"],
  [{ key: "z", code: "KeyW" }, null],
  [{ key: "д", code: "KeyL" }, "losing"],
  [{ key: "l", code: "KeyL", ctrlKey: true }, null],
  [{ key: "Enter", code: "Enter" }, null],
])("on the grid, %j marks %s", (press, mark) =>
  expect(readMarkKey(press, { winning: "G", losing: "V" })).toBe(mark),
);
