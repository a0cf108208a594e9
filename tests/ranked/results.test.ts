import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { arrange } from "@/app/_features/board/arrange";
import { nameLevel } from "@/app/_features/ranked/levels";
import { RESULTS } from "@/app/_features/ranked/results";
import { dailySet } from "@/lib/modes/daily";
import { LEVELS } from "@/lib/modes/ladder";
import { range } from "@/lib/range";
import { t } from "../support/english";

/** Reads what follows the last of some games, each a stage and "w" or "l": the summary, then the button. */
function after(mode, games, extra) {
  const results = games.split(" ").map((game) => ({
    mode,
    day: "2027-03-10",
    stage: parseInt(game),
    outcome: game.endsWith("w") ? "won" : "lost",
  }));
  const facts = { game: results.pop(), earlier: results, later: [], ...extra };
  return [RESULTS[mode].Summary, RESULTS[mode].Onward].map((Part) =>
    renderToStaticMarkup(createElement(Part, facts))
      .replace(/<script>.*<\/script>|<[^>]+>/gs, "")
      .replaceAll("&#x27;", "'"),
  );
}

test.each([
  ["1w", "1 of 3: two more", "Next game"],
  ["1w 1w 2w", "1 of 3: two more", "Next game"],
  ["1l 1w 1w", "2 of 3: one more", "Next game"],
  ["1w 1w 1l", "Your run of 2 is lost", "Start a new run"],
  ["1w 1w 2l", "0 of 3", "Start a new run"],
  ["4w 4w 4w", "Level 4 passedNext is Upside down. Now whoever reaches 0 loses.", "Start level 5"],
  ["12w 12w 12w", "Level 12 passed", "Start level 13"],
  ["18w 18w 18w", "You have climbed the whole ladder", "Try the daily set"],
])("on the ladder, %s says %j", (games, summary, button) =>
  expect(after("ladder", games)).toEqual([expect.stringContaining(summary), button]),
);

test("each level has a name of its own", () =>
  expect(new Set(LEVELS.map((_, index) => nameLevel(t, index + 1))).size).toBe(LEVELS.length));

test("a daily game shows the marks, and the fifth the day", () => {
  expect(after("daily", "1w 2l")).toEqual(["✓✕345", "Next game"]);
  const [summary, button] = after("daily", "1w 2l 3w 4w 5l", {
    finishedDay: {
      firstLost: { ...dailySet("2027-03-10")[1], stage: 2 },
      streak: 4,
      others: [1, 0, 5, 2, 0, 1],
    },
  });
  expect(summary).toMatch(
    /^3 of 5.*Streak: 4.*You did better than 6 of the 9 others who have finished/,
  );
  expect(button).toBe("ShareRetry game 2");
});

test.each([
  [[0, 0, 0, 0, 0, 0], "Nobody else has finished this set."],
  [[2, 0, 0, 1, 0, 0], "Nobody who has finished did better than you."],
  [[0, 0, 0, 1, 0, 2], "The others who have finished won 4.3 on average."],
])("a score of 3 beside %j is told %j", (others, sentence) => {
  const [summary] = after("daily", "1w 2l 3w 4w 5l", { finishedDay: { streak: 1, others } });
  expect(summary).toContain(sentence);
});

test.each([
  [null, { score: 0, rank: 7 }, "2 wins in your last 3 games"],
  [
    null,
    { score: 1, rank: 7 },
    "That's your first win. You are number 7 on the leaderboard. See how many you can win in 50 games.",
  ],
  [
    { score: 2, rank: 7 },
    { score: 3, rank: 4 },
    "Your best yet: 3 wins within 50 games. You are number 4 on the leaderboard. Ready for a computer that never slips? Try the ladder.",
  ],
  [{ score: 2, rank: 4 }, { score: 2, rank: 4 }, "2 wins in your last 3 games"],
])("classic, from %j to %j, says %j", (before, now, summary) =>
  expect(after("classic", "0w 0l 0w", { report: { before, after: now, listed: true } })[0]).toBe(
    summary,
  ),
);

test("counters show what a move kept, took and dropped, inside their box and clear of each other", () => {
  for (const box of [
    { width: 320, height: 100 },
    { width: 110, height: 110 },
  ]) {
    for (const [from, shares] of range(1, 120).flatMap((n) =>
      range(1, 5).map((shares) => [n, shares]),
    )) {
      const to = shares === 1 ? from - 1 : Math.floor(from / shares);
      const spots = arrange({ from, to, shares }, box);
      const count = (fate) => spots.filter((spot) => spot.fate === fate).length;
      expect([spots.length, count("kept"), count("dropped")]).toEqual([from, to, from % shares]);
      const reach = spots[0].size * 0.499;
      expect(
        spots.some(
          ({ x, y }) => x < reach || y < reach || x > box.width - reach || y > box.height - reach,
        ),
      ).toBe(false);
      expect(
        spots.some((a, n) =>
          spots.slice(0, n).some((b) => Math.hypot(a.x - b.x, a.y - b.y) < 2 * reach),
        ),
      ).toBe(false);
    }
  }
});

test("heaps that stand side by side have counters of one size, so more counters cover more", () => {
  const box = { width: 110, height: 110 };
  const heaps = [9, 14, 3].map((size) => ({ from: size, to: size, shares: 1 }));
  const sizes = heaps.flatMap((heap) => arrange(heap, box, heaps).map(({ size }) => size));
  expect(new Set(sizes).size).toBe(1);
  expect(arrange(heaps[2], box)[0].size).toBeGreaterThan(sizes[0]);
});
