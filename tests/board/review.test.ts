import fc from "fast-check";
import { expect, test } from "vitest";
import { teach } from "@/app/_features/board/review/takeaway";
import { againstPerson } from "@/app/_features/board/seats";
import { currentState, outcomeOf, sideToMove, withMove } from "@/lib/game/game";
import { parseMoves } from "@/lib/game/move";
import { coinToss } from "@/lib/game/opponents";
import { PRESETS } from "@/lib/game/presets";
import { judgeMoves, takeawayFor, turningPointOf } from "@/lib/game/review";
import { MARK } from "@/lib/game/rules";
import { otherSide } from "@/lib/game/side";
import { isLosing } from "@/lib/game/solver";
import { drawGame } from "@/lib/game/starts";
import { words } from "../support/english";
import { seeded } from "../support/random";

const SIDES = ["player", "opponent"];
const against = (name) => againstPerson({ name: "Ada", kind: "account" }, name);
const FROM_94 = { rules: MARK, start: [94], first: "player", moves: parseMoves("11d", MARK) };

test.each([
  [4, "d11", null],
  [4, "1111", 0],
  [4, "1d1", 1],
  [12, "11dd11", 0],
])("from %i, the moves %s turn the game after %s of them", (start, moves, made) => {
  const game = { ...FROM_94, start: [start], moves: parseMoves(moves, MARK) };
  expect(turningPointOf(game)).toBe(made);
});

test("resigning a won game on the friend's turn is not called never winning", () => {
  const played = {
    game: FROM_94,
    ending: { winner: "opponent", resigned: true },
    chooser: "player",
  };
  expect(teach(words.t, played, against("Bob")).sentence).toBe(
    "That game could still have been won: every move from 46 leaves a winning position.",
  );
});

test("a deleted opponent has a sentence of their own", () => {
  const played = { game: FROM_94, ending: { winner: "player", resigned: true } };
  expect(teach(words.t, played, against(null)).praise).toBe(
    "You won because the other player resigned.",
  );
});

/** Plays at random, to the end or until either side resigns or leaves, as in a duel or a match. */
function playOut(variant, seed) {
  const random = seeded(seed);
  const { rules, start } = drawGame({ low: 1, high: 40, ...variant }, random);
  let game = { rules, start, first: SIDES[random(2)], moves: [] };
  while (!outcomeOf(game) && random(8) > 0) {
    game = withMove(game, coinToss(currentState(game), random));
  }
  const outcome = outcomeOf(game);
  const winner = SIDES[outcome ? Number(outcome === "lost") : random(2)];
  return { game, ending: { winner, resigned: !outcome }, chooser: SIDES[random(3)] };
}

test("every review's headline agrees with its own marks", () => {
  const seen = new Set();
  const property = fc.property(
    fc.constantFrom(...Object.values(PRESETS)),
    fc.integer({ min: 1, max: 2 ** 30 }),
    fc.constantFrom(...SIDES),
    (preset, seed, side) => {
      const played = playOut(preset, seed);
      const { game, ending } = played;
      const marks = (who) =>
        judgeMoves(game).flatMap((ply) => (ply.side === who ? ply.judgement : []));
      const own = marks(side);
      const theirs = marks(otherSide(side));
      const hasWon = ending.winner === side;
      const endedWinning =
        ending.resigned && isLosing(currentState(game)) !== (sideToMove(game) === side);
      const wasNeverWinning = !hasWon && !endedWinning && own.every((mark) => mark === "lost");
      const holds = {
        perfect: hasWon && !own.includes("threw") && !theirs.includes("threw"),
        conceded: hasWon && ending.resigned,
        "took-chance": hasWon && theirs.includes("threw") && !own.includes("threw"),
        "got-away": hasWon && own.includes("threw"),
        "missed-win": !hasWon && (own.includes("threw") || endedWinning),
        "gave-up": !hasWon && endedWinning,
        "never-winning": wasNeverWinning && !theirs.includes("threw"),
        "wrong-choice": wasNeverWinning && played.chooser === side,
      };
      const { kind } = takeawayFor(side, played);
      seen.add(kind);
      expect(holds[kind], kind).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(seen.size).toBe(8);
});
