import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Board } from "@/app/_features/board/board";
import { parseMoves } from "@/lib/game/move";
import { MARK } from "@/lib/game/rules";

/** Reads the board of a game from 3 between two people, as `own` sees it. */
function boardOf(own, other, { first, moves = "", ending = null }) {
  const seats = { player: { kind: "local", name: own }, opponent: { kind: "remote", name: other } };
  const game = { rules: MARK, start: [3], first, moves: parseMoves(moves, MARK) };
  const html = renderToStaticMarkup(createElement(Board, { game, seats, ending }));
  return html.replace(/<[^>]+>/g, "").replaceAll("&#x27;", "'");
}

test("a game between people reads rightly from either side", () => {
  const end = (first) => ({ first, moves: "111", ending: { winner: first, resigned: false } });
  expect(boardOf("Ada", "Bob", end("player"))).toContain("Congratulations, Ada! You win!");
  expect(boardOf("Bob", "Ada", end("opponent"))).toContain("remaining. Ada wins.");
  expect(boardOf("Bob", "Ada", { first: "opponent" })).toContain("Ada's turn. Position is: 3");
  expect(boardOf("Bob", "Ada", { first: null })).toContain("They go first");
});

test("either side can resign", () => {
  const end = (winner) => ({ first: "player", ending: { winner, resigned: true } });
  expect(boardOf("Ada", "Bob", end("player"))).toContain("Bob resigned. Congratulations, Ada!");
  expect(boardOf("Bob", "Ada", end("opponent"))).toContain("You resigned. Ada wins.");
});

test("a person called Computer is still a person", () => {
  const ending = { winner: "opponent", resigned: true };
  expect(boardOf("Ada", "Computer", { first: "player", ending })).not.toContain("The computer");
});
