import fc from "fast-check";
import { expect, test } from "vitest";
import { currentState, excerpt, outcomeOf, withMove } from "@/lib/game/game";
import { formatMoves, parseMoves } from "@/lib/game/move";
import { coinToss, perfectLine, perfectPlay } from "@/lib/game/opponents";
import { seededRandom } from "@/lib/game/random";
import { takeawayFor } from "@/lib/game/review";
import { MARK } from "@/lib/game/rules";
import { difficultyOf, isLosing, winningChoices, winningMoves } from "@/lib/game/solver";
import { afterMove, legalMoves, stateAt } from "@/lib/game/state";
import { drawDeal, fairStarts } from "@/lib/game/tiles/deal";
import { GRADE_TERMS, GRADES } from "@/lib/game/tiles/grades";
import {
  DIVIDING_TILES,
  parseHands,
  SUBTRACTING_TILES,
  TILES,
  tileRules,
} from "@/lib/game/tiles/hand";
import { solveDealSheet } from "@/lib/practice/deal-sheet";
import { practiceLink, resumeLink } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { restart } from "@/lib/practice/rewind";
import { decisionsIn, missesIn } from "@/lib/progress/decisions";
import { groupQuery } from "@/lib/query";
import { range } from "@/lib/range";

const SEEDED = { seed: 1, numRuns: 300 };

function gameOf(start, hands, moves = "", first = "player") {
  const rules = parseHands(hands);
  return { rules, start: [start], first, moves: parseMoves(moves, rules) };
}

function open(link) {
  const query = groupQuery(new URLSearchParams(link.replace(/^.*\?/, "")));
  const parsed = parsePractice(query, seededRandom(1));
  return parsed.practice ?? parsed.problem;
}

/** Solves a state by plain search, with no code of the solver's. Each hand is [all, unused]. */
function search(size, [all, unused], other) {
  const reached = unused.flatMap((tile) => {
    const left = typeof tile === "number" ? size - tile : Math.floor(size / Number(tile[1]));
    const rest = unused.filter((each) => each !== tile);
    return size === 0 || left < 0 ? [] : search(left, other, [all, rest.length > 0 ? rest : all]);
  });
  const losing = reached.filter(({ wins }) => !wins).map(({ work }) => work);
  if (losing.length > 0) return { wins: true, work: 1 + Math.min(...losing) };
  return { wins: false, work: reached.reduce((sum, { work }) => sum + 1 + work, 0) };
}

test.each([
  [9, "3d3/4d4", "3", "4", 5],
  [5, "1d5/3d5", "", "", 4],
  [11, "35d3/4d3d5", "5", "4", 7],
  [34, "4d3d5/1d3d4", "d3", "d3", 11],
  [68, "2d3d4/5d2d3", "", "", 24],
  [98, "25d4d5/15d4d5", "2", "1", 39],
])("from %i with %s, %j wins for you and %j for them", (start, hands, yours, theirs, work) => {
  const wins = (side) => formatMoves(winningMoves(stateAt(parseHands(hands), [start], side)));
  expect([wins("player"), wins("opponent")]).toEqual([yours, theirs]);
  expect(difficultyOf(stateAt(parseHands(hands), [start], yours ? "player" : "opponent"))).toBe(
    work,
  );
});

test("the solver agrees with a plain search, at the start and after any moves", () => {
  const hand = fc.subarray([...TILES], { minLength: 2, maxLength: 4 });
  const property = fc.property(
    hand,
    hand,
    fc.integer({ min: 1, max: 26 }),
    fc.nat(),
    (yours, theirs, start, seed) => {
      const random = seededRandom(seed);
      const rules = tileRules(yours, theirs);
      let state = stateAt(rules, [start], seed % 2 ? "player" : "opponent");
      for (;;) {
        const held = (side) => [
          rules.hands[side],
          rules.hands[side].filter((tile) => !state.used[side].includes(tile)),
        ];
        const other = state.side === "player" ? "opponent" : "player";
        expect({ wins: !isLosing(state), work: difficultyOf(state) }).toEqual(
          search(state.position[0], held(state.side), held(other)),
        );
        if (legalMoves(state).length === 0) return;
        state = afterMove(state, coinToss(state, random));
      }
    },
  );
  fc.assert(property, SEEDED);
});

test("the longest game is solved, and its last hundred moves know which tiles are used", () => {
  const game = gameOf(9999, "123/12", "112231122132".repeat(30) + "11");
  const state = currentState(gameOf(9999, "1234/1235"));
  expect(winningMoves(state).length === 0).toBe(isLosing(state));
  expect(currentState(excerpt(game))).toEqual(currentState(game));
  expect(excerpt(game).used).not.toEqual({ player: [], opponent: [] });
});

test("a tile is used until its hand is, and whoever has only tiles that are too large loses", () => {
  const held = (moves) => formatMoves(legalMoves(currentState(gameOf(90, "3d3/4d4", moves))));
  expect(["", "34", "34d3d4"].map(held)).toEqual(["3d3", "d3", "3d3"]);
  expect(outcomeOf(gameOf(11, "3d3/1d4", "d31"))).toBe("lost");
  expect(outcomeOf(gameOf(2, "35/1d4", "", null))).toBeNull();
  expect(formatMoves(parseMoves("d3", MARK))).toBe("d3");
  expect([parseMoves("d3", MARK).length, gameOf(9, "3d3/4d4", "d3").moves.length]).toEqual([2, 1]);
});

test("grade 1 has 519 deals for going first, and 507 for going second", () => {
  const hands = SUBTRACTING_TILES.flatMap((one) => DIVIDING_TILES.map((other) => [one, other]));
  const pairs = hands.flatMap((yours) => hands.map((theirs) => tileRules(yours, theirs)));
  const count = (first) => pairs.flatMap((rules) => fairStarts(rules, 1, first)).length;
  expect([count("player"), count("opponent")]).toEqual([519, 507]);
});

test.each(GRADES)(
  "a deal of grade %i is fair, and only a perfect player beats the computer",
  (grade) => {
    const random = seededRandom(grade * 1e6);
    const deals = range(1, 60).map(() => drawDeal(grade, random));
    const answers = deals.map(winningChoices);
    expect(answers.every(({ length }) => length === 1)).toBe(true);
    expect(answers.filter(([first]) => first === "player").length).toBeCloseTo(30, -1.4);
    for (const [index, deal] of deals.entries()) {
      const [first] = answers[index];
      const work = difficultyOf(stateAt(deal.rules, deal.start, first));
      expect(work).toBeGreaterThanOrEqual(GRADE_TERMS[grade].leastWork);
      expect(work).toBeLessThanOrEqual(GRADE_TERMS[grade].mostWork);
      for (const strategy of [perfectPlay, coinToss]) {
        let game = { ...deal, first, moves: [] };
        while (!outcomeOf(game)) {
          const state = currentState(game);
          game = withMove(game, (state.side === "player" ? strategy : perfectPlay)(state, random));
        }
        const wasPerfect = decisionsIn(game, true).every(({ right }) => right);
        expect(outcomeOf(game)).toBe(wasPerfect ? "won" : "lost");
        expect(wasPerfect || strategy === coinToss).toBe(true);
        expect(missesIn(decisionsIn(game, true))).toEqual([]);
      }
    }
  },
);

test("a losing computer picks the defence that takes the most work", () => {
  const state = stateAt(parseHands("2d3d4/5d2d3"), [68], "opponent");
  const works = legalMoves(state).map((move) => difficultyOf(afterMove(state, move)));
  const random = seededRandom(1);
  const picked = range(1, 20).map(() => difficultyOf(afterMove(state, perfectPlay(state, random))));
  expect(new Set(works).size).toBeGreaterThan(1);
  expect(new Set(picked)).toEqual(new Set([Math.max(...works)]));
});

test("a review finds the losing move and the line that beats it, and retries it from either seat", () => {
  const game = gameOf(9, "3d3/4d4", "d3d4");
  const ending = { winner: "opponent", resigned: false };
  expect(takeawayFor("player", { game, ending, chooser: "player" })).toEqual({
    kind: "missed-win",
    made: 0,
  });
  expect(formatMoves(perfectLine(currentState(game, 1), 9).map(({ move }) => move))).toBe("d4");
  expect(resumeLink(game, 1, currentState(game, 1))).toBe(
    "/practice?start=9&opponent=perfect&first=computer&yours=4d4&theirs=3d3&moves=d3",
  );
  const hopeless = gameOf(3, "5d2/1d2", "d21");
  expect(takeawayFor("player", { game: hopeless, ending, chooser: "player" }).kind).toBe(
    "never-winning",
  );
});

test.each(["35d3", "D3 5 3", "-3 -5 /3", "−3, −5, ÷3", "- 3; -5; :3.", "－３－５÷３", "-٣ -٥ ÷٣"])(
  "the hand %j is −3 −5 ÷3",
  (yours) => {
    const query = new URLSearchParams({ start: "11", yours, theirs: "4d3d5", moves: "5d3" });
    expect(practiceLink(open(`?${query}`))).toBe(
      "/practice?start=11&yours=35d3&theirs=4d3d5&moves=5d3",
    );
  },
);

test.each([
  ["yours=35d3", { kind: "hand-missing" }],
  ["grade=2&start=9", { kind: "hand-missing" }],
  ["yours=3&theirs=4d4", { kind: "hand-size", tiles: 1 }],
  ["yours=12345&theirs=4d4", { kind: "hand-size", tiles: 5 }],
  ["yours=33d2&theirs=4d4", { kind: "tile-twice", text: "3" }],
  ["yours=7d2&theirs=4d4", { kind: "no-such-tile", text: "7" }],
  ["yours=-12 /2&theirs=4d4", { kind: "no-such-tile", text: "-12" }],
  ["yours=3d1&theirs=4d4", { kind: "no-such-tile", text: "d1" }],
  ["yours=3x2&theirs=4d4", { kind: "unreadable-hand", text: "3x2" }],
  ["yours=3d2&theirs=4d4&last=loses", { kind: "tiles-mixed" }],
  ["grade=1&start=3&start=4", { kind: "tiles-mixed" }],
  ["grade=7", { kind: "unknown-value", name: "grade" }],
  ["grade=1&moves=1", { kind: "no-start" }],
  [`yours=${"1".repeat(101)}`, { kind: "too-long", name: "yours" }],
  ["start=40&yours=3d2&theirs=4d4&moves=343", { kind: "illegal-move", number: 3 }],
])("%s is refused", (query, problem) => expect(open(query)).toMatchObject(problem));

test("a grade draws a deal against the perfect computer, keeps it in the link, and draws another to play again", () => {
  const game = open("grade=4");
  expect(game).toMatchObject({ rival: "perfect", first: null, grade: 4 });
  const begun = { ...game, first: "player" };
  expect(open(practiceLink(begun))).toEqual(begun);
  expect(restart(begun, seededRandom(99)).rules).not.toEqual(game.rules);
});

test("a sheet of deals is the same each time, and answers every move of theirs", () => {
  expect(solveDealSheet(2, 1)).toEqual(solveDealSheet(2, 1));
  expect(solveDealSheet(2, 2)).not.toEqual(solveDealSheet(2, 1));
  const replies = GRADES.flatMap((grade) => solveDealSheet(grade, 1)).flatMap(
    ({ replies }) => replies,
  );
  expect(replies.length).toBeGreaterThan(24);
  expect(replies.every(([, yours]) => isLosing(yours.after))).toBe(true);
});
