import fc from "fast-check";
import { expect, test } from "vitest";
import { currentState } from "@/lib/game/game";
import { seededRandom } from "@/lib/game/random";
import { legalMoves } from "@/lib/game/state";
import { groupQuery } from "@/lib/query";
import { asksForWall, parseWall, wallLink } from "@/lib/wall/link";
import {
  afterChoosing,
  afterSteppingBack,
  afterSteppingOn,
  lastChosenMove,
  questionIn,
  scoreOf,
} from "@/lib/wall/wall";

const random = seededRandom(1);
const queryOf = (text) => groupQuery(new URLSearchParams(text));
const open = (text) => parseWall(queryOf(text), random).wall;
const addressOf = (wall) => wallLink(wall, "").slice(1);

test.each([
  ["start=10", "who-starts"],
  ["start=10&first=you", "which-move"],
  ["start=10&moves=d", "computers-move"],
  ["start=10&moves=d&opponent=friend", "which-move"],
  ["start=2&moves=11", "next-game"],
])("%s waits for %s", (query, question) => {
  expect(questionIn(open(query).game)).toBe(question);
});

test("the computer replies only when the teacher steps on, and each step can be taken back", () => {
  const start = open("start=11&first=you");
  const chosen = afterChoosing(start, { heap: 0, step: 1 });
  expect(currentState(chosen.game).position).toEqual([10]);
  const replied = afterSteppingOn(chosen, random);
  expect(replied.game.moves).toHaveLength(2);
  expect(lastChosenMove(replied.game).to).toEqual([10]);
  expect(afterSteppingBack(replied)).toEqual(chosen);
  expect(afterSteppingBack(chosen)).toEqual(start);
});

test("a win counts once, and not if its move is taken back", () => {
  const won = open("start=1&moves=1&score=2-1");
  expect(scoreOf(won)).toEqual({ player: 3, opponent: 1 });
  expect(scoreOf(afterSteppingOn(won, random))).toEqual({ player: 3, opponent: 1 });
  expect(scoreOf(afterSteppingBack(won))).toEqual({ player: 2, opponent: 1 });
});

test("two teams take turns to go first, unless they choose", () => {
  const firstAfter = (query) =>
    afterSteppingOn(open(`start=1&moves=1&opponent=friend&${query}`), random).game.first;
  expect(["first=you", "first=computer", "first=you&chosen=yes"].map(firstAfter)).toEqual([
    "opponent",
    "player",
    null,
  ]);
});

test("`most` bounds each new start", () => {
  const won = open("start=1&moves=1&most=20");
  const starts = Array.from({ length: 200 }, () => afterSteppingOn(won, random).game.start[0]);
  expect([Math.min(...starts), Math.max(...starts)]).toEqual([5, 20]);
});

test("a bad score or mark is passed over, and a bad game is named", () => {
  const wall = open("start=5&score=9999-x&marks=w?l");
  expect([wall.wins, wall.marks]).toEqual([
    { player: 0, opponent: 0 },
    { 1: "winning", 3: "losing" },
  ]);
  expect(parseWall(queryOf("start=abc"), random)).toHaveProperty("problem");
});

test("a class's projector shows the wall only if its address names a game or the grid", () => {
  const asked = ["start=12", "view=grid", "grade=2", "board=sprint", "missed", ""];
  expect(asked.map((query) => asksForWall(queryOf(query)))).toEqual([
    ...[true, true, true],
    ...[false, false, false],
  ]);
});

test("at every step of play, the address opens the same wall", () => {
  const beginnings = fc.constantFrom(
    "start=12&first=you&most=30&view=grid&to=48&marks=wl_w",
    "start=5&start=4&first=computer&opponent=friend",
    "grade=3&first=you",
  );
  const property = fc.property(beginnings, fc.array(fc.nat(), { size: "+1" }), (query, picks) => {
    let wall = open(query);
    for (const pick of picks) {
      const moves = legalMoves(currentState(wall.game));
      const isAsked = questionIn(wall.game) === "which-move";
      wall = isAsked
        ? afterChoosing(wall, moves[pick % moves.length])
        : afterSteppingOn(wall, random);
      const opened = open(addressOf(wall));
      expect(currentState(opened.game)).toEqual(currentState(wall.game));
      expect([scoreOf(opened), opened.marks]).toEqual([scoreOf(wall), wall.marks]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
