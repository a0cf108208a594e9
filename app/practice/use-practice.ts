import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { BEAT_MS } from "@/app/_board/beat";
import { outcomeOf, sideToMove, withMove } from "@/lib/game/game";
import type { Move } from "@/lib/game/move";
import { coinToss, perfectPlay, withComputerMove } from "@/lib/game/opponents";
import { casualRandom } from "@/lib/game/random";
import { practiceLink, type Practice } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { groupQuery } from "@/lib/query";

/** A practice game, and the ways to change it. */
export type PracticePlay = {
  game: Practice;
  waiting: boolean;
  play: (move: Move) => void;
  reset: (game: Practice) => void;
};

/** Plays a game in the browser, and keeps it in the address. */
export function usePractice(initial: Practice): PracticePlay {
  const address = useSearchParams();
  const [game, setGame] = useState(() => resume(address) ?? initial);
  // The board also pauses between two people, so that a double click doesn't move for both.
  const [justMoved, setJustMoved] = useState(false);
  const computersTurn = game.rival !== "friend" && sideToMove(game) === "opponent";
  const waiting = (computersTurn || justMoved) && !outcomeOf(game);

  useEffect(() => {
    // The timeout lets Next's router take over `history.replaceState` before it is first called.
    const timer = setTimeout(() => keepInAddress(game));
    return () => clearTimeout(timer);
  }, [game]);

  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => {
      setJustMoved(false);
      if (!computersTurn) return;
      const strategy = game.rival === "perfect" ? perfectPlay : coinToss;
      setGame(withComputerMove(game, strategy, casualRandom));
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [game, waiting, computersTurn]);

  /** Makes a person's move. */
  function play(move: Move): void {
    setGame(withMove(game, move));
    setJustMoved(true);
  }

  /** Replaces the game without a pause, as an undo or a restart does. */
  function reset(next: Practice): void {
    setGame(next);
    setJustMoved(false);
  }

  return { game, waiting, play, reset };
}

/**
 * Reads the game in the address. After Back, that is newer than the game that the page came with.
 * Gives null if the address leaves the start to chance, since the server has already drawn one.
 */
function resume(address: URLSearchParams): Practice | null {
  let neededRandom = false;
  const parsed = parsePractice(groupQuery(address), () => {
    neededRandom = true;
    return 0;
  });
  if (neededRandom || "problem" in parsed) return null;
  return parsed.practice;
}

/** Writes the game into the address, without adding to the history. */
function keepInAddress(game: Practice): void {
  // Next's router reacts to a new address by cancelling any link that is loading. It ignores the
  // change if it is given its own state back.
  const linkIsLoading = document.querySelector("[data-pending]") !== null;
  const state = linkIsLoading ? history.state : null;
  history.replaceState(state, "", practiceLink(game));
}
