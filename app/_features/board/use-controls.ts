import { useTranslations } from "next-intl";
import { useState } from "react";
import { inReadingOrder } from "@/app/_ui/browser/reading-order";
import { useKeys } from "@/app/_ui/browser/use-keys";
import { useRemark, type Remark } from "@/app/_ui/browser/use-remark";
import type { Move, Position, Step } from "@/lib/game/move";
import { isLegal, stateAt } from "@/lib/game/state";
import { describeKeys, readKey, type KeyIntent, type KeyMap } from "./keys";

/** What the board's keys and buttons share: the chosen heap, and ways to act on it. */
export type Controls = {
  heap: number;
  hint: Remark | null;
  chooseHeap: (heap: number) => void;
  takeStep: (step: Step) => void;
};

/** Turns key and button presses into moves. While `onMove` is null, no move is made. */
export function useControls(
  position: Position,
  keys: KeyMap,
  onMove: ((move: Move) => void) | null,
): Controls {
  const t = useTranslations();
  const [pickedHeap, chooseHeap] = useState(0);
  const [hint, setHint] = useRemark();
  // Once the heap that was picked is empty, the choice passes to the next one.
  const heap = position[pickedHeap] ? pickedHeap : nextHeap(position, pickedHeap, 1);

  /** Makes a move on the chosen heap, if one can be made now. */
  function takeStep(step: Step): void {
    if (!onMove) return;
    const move = { heap, step };
    if (!isLegal(stateAt(keys.rules, position), move)) {
      setHint(
        t("board.buttons.cannotSubtract", { amount: String(step), size: String(position[heap]) }),
      );
      return;
    }
    setHint(null);
    onMove(move);
  }

  /** Handles a key: makes a move, selects another heap, or shows which keys work. */
  function obey(intent: KeyIntent): void {
    if (intent === "unknown") setHint(onMove ? describeKeys(t, keys) : null);
    else if ("step" in intent) takeStep(intent.step);
    else chooseHeap(nextHeap(position, heap, intent.shift));
  }

  useKeys((event) => readKey(inReadingOrder(event), keys), obey);
  return { heap, hint, chooseHeap, takeStep };
}

/** Finds the nearest heap to one side that isn't empty, wrapping round. */
function nextHeap(position: Position, from: number, shift: -1 | 1): number {
  const count = position.length;
  for (let distance = 1; distance <= count; distance++) {
    const heap = (from + shift * distance + count) % count;
    if (position[heap]) return heap;
  }
  // Every heap is empty. `from` may have been picked in an earlier game that had more heaps.
  return Math.min(from, count - 1);
}
