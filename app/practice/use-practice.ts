import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { BEAT_MS } from "@/app/_board/beat";
import { outcomeOf, sideToMove, withMove } from "@/lib/game/game";
import type { Move } from "@/lib/game/move";
import { coinToss, perfectPlay, withReply } from "@/lib/game/opponents";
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
  // Friends get the beat too, so that a double click doesn't make the other's move.
  const [justMoved, setJustMoved] = useState(false);
  const computersTurn = game.rival !== "friend" && sideToMove(game) === "opponent";
  const waiting = (computersTurn || justMoved) && !outcomeOf(game);

  useEffect(() => {
    // Next must have taken over the history before it is written to.
    const timer = setTimeout(() => keepInAddress(game));
    return () => clearTimeout(timer);
  }, [game]);

  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => {
      setJustMoved(false);
      if (computersTurn) {
        setGame(withReply(game, game.rival === "perfect" ? perfectPlay : coinToss, casualRandom));
      }
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [game, waiting, computersTurn]);

  /** Replaces the game, and says whether a person's move is what changed it. */
  function show(next: Practice, moved: boolean): void {
    setGame(next);
    setJustMoved(moved);
  }

  return {
    game,
    waiting,
    play: (move) => show(withMove(game, move), true),
    reset: (next) => show(next, false),
  };
}

/** Reads the game in the address, unless it has yet to be drawn. Going back, the page's own is older. */
function resume(address: URLSearchParams): Practice | null {
  let drew = false;
  const parsed = parsePractice(groupQuery(address), () => ((drew = true), 0));
  return "practice" in parsed && !drew ? parsed.practice : null;
}

/** Writes the game into the address. Telling Next would cancel a link that has just been pressed. */
function keepInAddress(game: Practice): void {
  const leaving = document.querySelector("[data-pending]");
  history.replaceState(leaving ? history.state : null, "", practiceLink(game));
}
