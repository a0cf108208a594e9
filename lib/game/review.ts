import { replay, type Game, type Outcome, type Ply } from "./game";
import { applyMove, type Position } from "./move";
import { describePosition } from "./phrases";
import type { Rules } from "./rules";
import { isLosing, winningMoves } from "./solver";

/** What a move did: kept a win, threw one away, or was made with the game already lost. */
export type Verdict = "kept" | "threw" | "lost";

/** A move and its verdict. */
export type JudgedPly = Ply & { verdict: Verdict };

/** The one sentence to take from a game, and the position that it is about. */
export type Lesson = { sentence: string; at: Position };

/** How a game was played and how it ended. `chose` means that the player chose who started. */
export type Played = { game: Game; outcome: Outcome; friends?: boolean; chose?: boolean };

/** Judges every move of a game against perfect play. */
export function judgeMoves(game: Game): JudgedPly[] {
  return replay(game).map((ply) => {
    if (isLosing(game.rules, ply.from)) return { ...ply, verdict: "lost" };
    return { ...ply, verdict: isLosing(game.rules, ply.to) ? "kept" : "threw" };
  });
}

/** Finds the most useful thing to say about a finished game. */
export function lessonOf(played: Played): Lesson {
  const plies = judgeMoves(played.game);
  if (played.friends) return lessonForFriends(played, plies);
  if (played.outcome === "won") return lessonOfWin(played, plies);
  const end = plies.at(-1)?.to ?? played.game.start;
  if (played.outcome === "resigned" && played.game.first && !isLosing(played.game.rules, end)) {
    return missedWin(played.game.rules, end);
  }
  const slip = plies.findLast(({ side, verdict }) => side === "player" && verdict === "threw");
  return slip ? missedWin(played.game.rules, slip.from) : lessonOfNoChance(played);
}

/** Says whether a win was earned or handed over. */
function lessonOfWin({ game }: Played, plies: JudgedPly[]): Lesson {
  const gift = plies.findLast(({ side, verdict }) => side === "opponent" && verdict === "threw");
  if (!gift)
    return {
      sentence: "A perfect game: you were winning from the start, and never let go.",
      at: game.start,
    };
  const slip = plies.findLast(({ side, verdict }) => side === "player" && verdict === "threw");
  const luck = `You won only because the computer slipped at ${describePosition(gift.from)}`;
  if (!slip) return { sentence: `${luck}, and you took your chance.`, at: gift.to };
  const better = describeWinningMove(game.rules, slip.from);
  return {
    sentence: `${luck}; at ${describePosition(slip.from)}, ${better} would have kept your win.`,
    at: slip.from,
  };
}

/** Explains a loss in which no move of the player's could have won. */
function lessonOfNoChance({ game: { rules, start, first }, chose }: Played): Lesson {
  const from = describePosition(start);
  const choice = isLosing(rules, start) ? "letting the computer go first" : "going first";
  if (!first) return { sentence: `From ${from}, ${choice} would have won.`, at: start };
  const why = chose
    ? `from ${from}, ${choice} would have won`
    : "no move of yours could have beaten correct play";
  return { sentence: `You were never winning: ${why}.`, at: start };
}

/** Names the slip that decided a game between friends. */
function lessonForFriends({ game, outcome }: Played, plies: JudgedPly[]): Lesson {
  const [winner, loser] = outcome === "won" ? ["Player 1", "Player 2"] : ["Player 2", "Player 1"];
  const slip = plies.findLast(({ verdict }) => verdict === "threw");
  if (slip) return missedWin(game.rules, slip.from, ` for ${loser}`);
  return { sentence: `${loser} was never winning: ${winner} made no mistake.`, at: game.start };
}

/** Names the move that would have won a position. */
function missedWin(rules: Rules, at: Position, forWhom: string = ""): Lesson {
  return {
    sentence: `At ${describePosition(at)}, ${describeWinningMove(rules, at)} would have won${forWhom}.`,
    at,
  };
}

/** Describes a winning position's winning move by where it leads: "dividing to 6". */
export function describeWinningMove(rules: Rules, position: Position): string {
  const move = winningMoves(rules, position)[0]!;
  const left = applyMove(rules, position, move)[move.heap];
  const heap = `heap ${move.heap + 1}`;
  if (move.step === "divide")
    return position.length > 1 ? `dividing ${heap} to ${left}` : `dividing to ${left}`;
  return `subtracting ${move.step}${position.length > 1 ? ` from ${heap}` : ""} to leave ${left}`;
}
