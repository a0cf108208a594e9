import { expect, test } from "vitest";
import { teach } from "@/app/_features/board/review/takeaway";
import { againstComputer, betweenFriends } from "@/app/_features/board/seats";
import { explainMark } from "@/app/_features/learn/words";
import { describeProblem } from "@/app/_features/practice/link-problems";
import { hintFor } from "@/app/_features/practice/words";
import { endingOf, excerpt, outcomeOf, replay } from "@/lib/game/game";
import { formatMoves } from "@/lib/game/move";
import { judgeMoves } from "@/lib/game/review";
import { MARK, markT, misere } from "@/lib/game/rules";
import { learnLink, practiceLink, retryLink } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { restart, undo } from "@/lib/practice/rewind";
import { readQuery } from "@/lib/query";
import { t, words } from "../support/english";

function parse(link) {
  const query = new URLSearchParams(link);
  return parsePractice(
    Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)])),
    () => 4,
  );
}
const game = (link) => parse(link).practice;

test("every parameter defaults to classic MARK", () => {
  expect(parse("start=&start=&other=1")).toEqual({
    practice: {
      rules: MARK,
      start: [5],
      first: "player",
      moves: [],
      rival: "random",
      drawn: [0],
      chosen: false,
    },
  });
});

test.each([
  "start=12&opponent=friend",
  "start=9&start=8&start=7&opponent=perfect&first=computer&subtract=1&subtract=4&divide=3&moves=4bdc1",
  "start=5&last=loses",
  "start=0&start=5&opponent=perfect&first=choose",
  "start=7&start=5&drawn=2&chosen=yes&moves=1",
])("%s is written back as it was read", (link) =>
  expect(practiceLink(game(link))).toBe(`/practice?${link}`),
);

test.each(["start=20", "start=9&opponent=perfect", "start=9&moves=1d"])(
  "%s is the same game at the end of a sentence",
  (link) => {
    for (const end of [".", ").", "!", ","]) expect(game(link + end)).toEqual(game(link));
  },
);

test("letter case and the order of subtractions don't matter", () => {
  expect(game("start=9&opponent=Perfect&subtract=3&subtract=1&subtract=3&moves=D")).toEqual(
    game("start=9&opponent=perfect&subtract=1&subtract=3&moves=d"),
  );
});

test.each([
  [" 12 ", 12],
  ["012", 12],
  ["１２", 12],
  ["١٢", 12],
  ["۱۲", 12],
  ["१२", 12],
  ["1,000", 1000],
  ["1\u202f000", 1000],
  ["９，９９９", 9999],
])("a start of %j is %i", (text, start) => expect(game(`start=${text}`).start).toEqual([start]));

test.each([
  ["start=0", "from 1 to 9,999, not “0”"],
  ["start=-3", "from 1 to 9,999, not “-3”"],
  ["start=10000", "from 1 to 9,999, not “10000”"],
  ["start=1,000,000", "from 1 to 9,999, not “1,000,000”"],
  ["start=1.000.000", "from 1 to 9,999"],
  ["start=10,00,000", "from 1 to 9,999"],
  ["start=0&start=0", "from 1 to 9,999"],
  ["start=5&start=x", "Heap 2 must be a number"],
  ["start=5&start=&start=abc", "Heap 3 must be a number"],
  ["start=&start=%20&start=2.5", "Heap 3 must be a whole number"],
  ["start=5&start=&start=10000", "Heap 3 must be from 1 to 9,999"],
  ["start=0&start=&start=0", "The start must be from 1 to 9,999"],
  ["start=5&first=choose&moves=1", "who went first"],
  ["start=2.5", "a whole number, not “2.5”"],
  ["start=2,5", "a whole number"],
  ["start=1.50", "a whole number"],
  ["start=abc", "“abc” isn't one"],
  ["start=1e3", "isn't one"],
  ["start=1&start=2&start=3&start=4", "at most 3 heaps"],
  ["start=1&start=2&last=loses", "only where the last move wins"],
  ["subtract=2", "must include 1"],
  ["subtract=5", "from 1 to 4"],
  ["divide=1", "from 2 to 5"],
  ["divide=2&divide=3", "two different values"],
  ["opponent=cat", "random, perfect or friend"],
  ["start=9&moves=xyz", "can't be read"],
  ["start=2&moves=111", "Move 3 in the link can't be made at 0"],
  ["moves=1", "no start"],
])("%s names its problem", (link, problem) =>
  expect(describeProblem(words, parse(link).problem)).toContain(problem),
);

test.each([
  ["start=20&moves=1d1d", "1d"],
  ["start=20&moves=1d1", "1d"],
  ["start=20&moves=1d&opponent=friend", "1"],
  ["start=20&moves=1&first=computer", null],
])("undo in %s leaves %s", (link, left) =>
  expect(undo(game(link)) && formatMoves(undo(game(link)).moves)).toBe(left),
);

test("a hint names a winning move, or says there is none", () => {
  expect(hintFor(t, game("start=12"))).toBe("A winning move: divide by 2, leaving 6.");
  expect(hintFor(t, game("start=6"))).toContain("no winning move");
});

test("a review judges each move", () => {
  expect(judgeMoves(game("start=12&moves=11dd11")).map(({ judgement }) => judgement)).toEqual([
    "threw",
    "kept",
    "lost",
    "kept",
    "lost",
    "kept",
  ]);
  expect(retryLink(MARK, [0, 5, 3])).toBe(
    "/practice?start=0&start=5&start=3&opponent=perfect&first=choose",
  );
});

test.each([
  [
    "start=12&moves=11dd11",
    {},
    "You had a winning position.",
    "At 12, dividing by 2 to leave 6 would have won.",
  ],
  [
    "start=6&moves=1d11",
    {},
    "None of your moves was a mistake.",
    "You were never winning: 6 was a losing start, and no move of yours could have beaten correct play.",
  ],
  [
    "start=6&moves=1d11",
    { chooser: "player" },
    "None of your moves was a mistake.",
    "You were never winning: from 6, letting the computer go first would have won.",
  ],
  [
    "start=3&moves=111",
    {},
    "A perfect game: you were winning from the start, and never let go.",
    null,
  ],
  [
    "start=6&moves=dd1",
    {},
    "Well played: you took your chance when the computer slipped at 3.",
    "The move to remember: at 1, subtracting 1 to leave 0 wins.",
  ],
  [
    "start=5&moves=1d11",
    { friends: true },
    null,
    "At 5, dividing by 2 to leave 2 would have won for Player 1.",
  ],
  [
    "start=5&moves=11111",
    {},
    "You won, and found 2 winning moves.",
    "One move to learn from: at 5, dividing by 2 to leave 2 would have kept your win.",
  ],
  [
    "start=3&moves=111",
    { friends: true },
    null,
    "Player 2 was never winning: Player 1 made no mistake.",
  ],
  [
    "start=9",
    { outcome: "resigned" },
    "You had a winning position.",
    "At 9, subtracting 1 to leave 8 would have won.",
  ],
  [
    "start=4&start=2",
    { outcome: "resigned" },
    "You had a winning position.",
    "At 4, 2, dividing heap 1 to 2 would have won.",
  ],
])("the takeaway of %s %j", (link, extra, praise, sentence) => {
  const { outcome = outcomeOf(game(link)), chooser, friends } = extra;
  const played = { game: game(link), ending: endingOf(outcome), chooser };
  const lesson = teach(t, played, friends ? betweenFriends(t) : againstComputer(null));
  expect(lesson).toMatchObject({ praise, sentence });
});

test.each([
  [1, "From 1 you can leave 0, which is losing for your opponent. So 1 is winning."],
  [2, "From 2 you can leave only 1, which is winning for your opponent. So 2 is losing."],
  [6, "From 6 you can leave 5 or 3, and both are winning for your opponent. So 6 is losing."],
])("%i is explained from where it leads", (number, text) =>
  expect(explainMark(words, MARK, number)).toBe(text),
);

test("a blank start beside a second heap is random", () => {
  expect(game("start=&start=9&start=").start).toEqual([7, 9]);
});

test("after a reload, playing again redraws only what was drawn, and asks again who starts", () => {
  const played = { ...game("start=random&start=9&first=choose"), first: "player" };
  const reloaded = game(practiceLink(played).split("?")[1]);
  expect(restart(reloaded, () => 0)).toMatchObject({ start: [3, 9], first: null });
  expect(undo(reloaded)).toMatchObject({ start: [7, 9], first: null });
});

test("a link whose & became &amp; is the same link", async () => {
  const searchParams = { start: "9", "amp;start": "5", "amp;amp;Opponent": "perfect" };
  expect(await readQuery({ searchParams })).toEqual({ start: ["9", "5"], opponent: "perfect" });
});

test("an excerpt is the hundred moves before a point, each by the right side", () => {
  const long = game(`start=9999&moves=${"1".repeat(9999)}`);
  expect(replay(excerpt(long))).toEqual(replay(long).slice(-100));
  expect(replay(excerpt(long, 150))).toEqual(replay(long).slice(50, 150));
});

test("any rules can be worked out", () => {
  const rules = misere(markT(3));
  expect(learnLink(rules, 200)).toBe("/learn?subtract=1&subtract=2&divide=3&last=loses&to=100");
  expect(explainMark(words, rules, 1)).toBe(
    "From 1 you can leave only 0, which is winning for your opponent. So 1 is losing.",
  );
  expect(explainMark(words, markT(3), 12)).toContain("11, 10 or 4, and all are winning");
});

test.each(["1,000", "1.000", "1 000", "١٠٠٠", "１０００"])("the start %s is a thousand", (typed) =>
  expect(game(`start=${typed}`).start).toEqual([1000]),
);
