import type { Random } from "../game/random";
import { MAX_START } from "../game/rules";
import {
  DEFAULT_GRID_END,
  FIRST_WORDS,
  gridEndIn,
  practiceLink,
  type PracticeRequest,
} from "../practice/link";
import type { Mark } from "../practice/marking";
import { parsePractice, valuesOf } from "../practice/parse";
import type { Problem } from "../practice/problem";
import { parseId, type Query } from "../query";
import { range } from "../range";
import type { Marks, Wall } from "./wall";

// The wall's address is a practice link, with a few parameters more.

/** The address of the wall that needs no account. */
export const WALL_PATH: string = "/board";

const MARK_LETTERS: Record<Mark, string> = { winning: "w", losing: "l" };
const UNMARKED: string = "_";
const SCORE: RegExp = /^(\d{1,3})-(\d{1,3})$/;

/** Says whether an address asks for the wall's game or grid. */
export function asksForWall(query: Query): boolean {
  return ["start", "opponent", "grade", "yours", "view"].some((name) => name in query);
}

/** Reads the wall's address. By default the class chooses who starts against the perfect computer. */
export function parseWall(query: Query, random: Random): { wall: Wall } | { problem: Problem } {
  const first = "moves" in query ? "you" : "choose";
  const parsed = parsePractice({ opponent: "perfect", first, ...query }, random);
  if ("problem" in parsed) return parsed;
  const [, won = 0, lost = 0] = SCORE.exec(valuesOf(query, "score").join()) ?? [];
  const most = parseId(query.most);
  const wall: Wall = {
    view: valuesOf(query, "view").includes("grid") ? "grid" : "game",
    game: parsed.practice,
    wins: { player: Number(won), opponent: Number(lost) },
    most: most && Math.min(most, MAX_START),
    gridEnd: gridEndIn(query),
    marks: parseMarks(valuesOf(query, "marks").join("")),
  };
  return { wall };
}

/** Links to a new game on the wall, in the given view. */
export function newWallLink(request: PracticeRequest, view: Wall["view"], path: string): string {
  const query = gameQuery(request);
  if (view === "grid") query.set("view", view);
  return `${path}?${query}`;
}

/** Writes a wall as an address. */
export function wallLink({ view, game, wins, most, gridEnd, marks }: Wall, path: string): string {
  const query = gameQuery(game);
  // Practice leaves out "you", where the wall would take that to mean "choose".
  query.set("first", game.first ? FIRST_WORDS[game.first] : "choose");
  if (wins.player + wins.opponent > 0) query.set("score", `${wins.player}-${wins.opponent}`);
  if (most) query.set("most", String(most));
  if (view === "grid") query.set("view", view);
  if (gridEnd !== DEFAULT_GRID_END) query.set("to", String(gridEnd));
  const letters = formatMarks(marks, gridEnd);
  if (letters) query.set("marks", letters);
  return `${path}?${query}`;
}

/** Writes a game's parameters. The wall's default opponent is not practice's, so one is always named. */
function gameQuery(game: PracticeRequest): URLSearchParams {
  const query = new URLSearchParams(practiceLink(game, ""));
  query.set("opponent", game.rival ?? "perfect");
  return query;
}

/** Writes a letter for each number from 1 up to the last that is marked. */
function formatMarks(marks: Marks, gridEnd: number): string {
  const letters = range(1, gridEnd).map((number) => {
    const mark = marks[number];
    return mark ? MARK_LETTERS[mark] : UNMARKED;
  });
  return letters.join("").replace(/_+$/, "");
}

/** Reads what {@link formatMarks} writes. Any other letter is an unmarked number. */
function parseMarks(text: string): Marks {
  const marks: Marks = {};
  for (const [index, letter] of [...text].entries()) {
    if (letter === MARK_LETTERS.winning) marks[index + 1] = "winning";
    if (letter === MARK_LETTERS.losing) marks[index + 1] = "losing";
  }
  return marks;
}
