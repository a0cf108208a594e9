import { expect, test } from "vitest";
import { readKey } from "@/app/_features/board/keys";
import { MARK, markT } from "@/lib/game/rules";

const classic = { rules: MARK, digits: false, heaps: 1 };
const heaps = { rules: markT(3), digits: true, heaps: 3 };

test.each([
  [{ key: "-" }, classic, { step: 1 }],
  [{ key: "/", shiftKey: true }, classic, { step: "divide" }],
  [{ key: "／" }, classic, { step: "divide" }],
  [
    { key: "/", ctrlKey: true, altKey: true, getModifierState: () => true },
    classic,
    { step: "divide" },
  ],
  [{ key: ":", code: "Period" }, classic, { step: "divide" }],
  [{ key: "ظ", code: "Slash" }, classic, { step: "divide" }],
  [{ key: ".", code: "Slash" }, classic, { step: "divide" }],
  [{ key: "-", code: "Slash" }, classic, { step: 1 }],
  [{ key: "?", code: "Slash" }, classic, "unknown"],
  [{ key: "٢", code: "Digit2" }, heaps, { step: 2 }],
  [{ key: "é", code: "Digit2" }, heaps, { step: 2 }],
  [{ key: "-", ctrlKey: true }, classic, null],
  [{ key: "-", metaKey: true }, classic, null],
  [{ key: "x" }, classic, "unknown"],
  [{ key: "1" }, classic, "unknown"],
  [{ key: " " }, classic, null],
  [{ key: "Tab" }, classic, null],
  [{ key: "ArrowLeft" }, classic, null],
  [{ key: "2" }, heaps, { step: 2 }],
  [{ key: "3" }, heaps, "unknown"],
  [{ key: "ArrowLeft" }, heaps, { shift: -1 }],
])("%j", (press, keys, intent) =>
  expect(readKey({ getModifierState: () => false, ...press }, keys)).toEqual(intent),
);
