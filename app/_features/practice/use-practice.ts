import { useEffect, useEffectEvent, useState } from "react";
import { BEAT_MS } from "@/app/_features/board/beat";
import { outcomeOf, sideToMove, withMove } from "@/lib/game/game";
import type { Move } from "@/lib/game/move";
import { coinToss, perfectPlay, withComputerMove } from "@/lib/game/opponents";
import { casualRandom } from "@/lib/game/random";
import { practiceLink, type Practice } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { groupQuery } from "@/lib/query";
import type { Address } from "./use-address";

/** A practice game, and the ways to change it. */
export type PracticePlay = {
  game: Practice;
  waiting: boolean;
  play: (move: Move) => void;
  reset: (game: Practice) => void;
};

/** Plays a game in the browser, and saves it in the URL after each change. */
export function usePractice(initial: Practice, address: Address): PracticePlay {
  const [game, setGame] = useState(() => openGame(initial, address));
  // The board also pauses between two people, so that a double click doesn't move for both.
  const [justMoved, setJustMoved] = useState(false);
  const computersTurn = game.rival !== "friend" && sideToMove(game) === "opponent";
  const waiting = (computersTurn || justMoved) && !outcomeOf(game);

  const keep = useEffectEvent(() => keepInAddress(game, address));
  useEffect(() => {
    // The timeout lets Next's router take over `history.replaceState` before it is first called.
    const timer = setTimeout(keep);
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

/** Reads the game from the URL. After Back, the URL is newer than the server-rendered `initial`. */
function openGame(initial: Practice, { query, arrivals }: Address): Practice {
  let neededRandom = false;
  const parsed = parsePractice(groupQuery(query), (count) => {
    neededRandom = true;
    return casualRandom(count);
  });
  if ("problem" in parsed) return initial;
  // On first load, keep the server's random choices, so that hydration matches its HTML.
  return neededRandom && arrivals === 0 ? initial : parsed.practice;
}

/** Writes the game into the URL. */
function keepInAddress(game: Practice, address: Address): void {
  address.replace(practiceLink(game));
}
