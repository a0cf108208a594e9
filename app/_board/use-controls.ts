import { useState } from "react";
import { useKeys } from "@/app/_browser/use-keys";
import { isLegal, type Move, type Position, type Step } from "@/lib/game/move";
import { describeKeys, readKey, type KeyIntent, type KeyMap } from "./keys";

/** What the board's keys and buttons share: the chosen heap, and ways to act on it. */
export type Controls = {
  heap: number;
  hint: string | null;
  chooseHeap: (heap: number) => void;
  takeStep: (step: Step) => void;
};

/** Turns presses into moves. While `onMove` is null, presses are ignored. */
export function useControls(
  position: Position,
  keys: KeyMap,
  onMove: ((move: Move) => void) | null,
): Controls {
  const [wanted, chooseHeap] = useState(0);
  const [hint, setHint] = useState<string | null>(null);
  const heap = position[wanted] ? wanted : nextHeap(position, wanted, 1);

  /** Makes a move on the chosen heap, if one can be made now. */
  function takeStep(step: Step): void {
    if (!onMove) return;
    const legal = isLegal(keys.rules, position, { heap, step });
    setHint(legal ? null : `You can't subtract ${step} from ${position[heap]}.`);
    if (legal) onMove({ heap, step });
  }

  /** Does what a key asks. */
  function obey(intent: KeyIntent): void {
    if (intent === "unknown") setHint(onMove && describeKeys(keys));
    else if ("step" in intent) takeStep(intent.step);
    else chooseHeap(nextHeap(position, heap, intent.shift));
  }

  useKeys((event) => readKey(event, keys), obey);
  return { heap, hint, chooseHeap, takeStep };
}

/** Finds the nearest heap to one side that isn't empty, wrapping round. */
function nextHeap(position: Position, from: number, shift: -1 | 1): number {
  const { length } = position;
  const inTurn = position.map((_, steps) => (from + shift * (steps + 1) + length) % length);
  return inTurn.find((heap) => position[heap]) ?? from;
}
