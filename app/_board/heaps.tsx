import type { ReactNode } from "react";
import type { Ply } from "@/lib/game/game";
import type { Position } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";
import { Counters } from "./counters";
import { Later } from "./later";

/** The heaps, the move that left them, which one the next move applies to, and how to choose another. */
type Props = {
  rules: Rules;
  position: Position;
  last?: Ply;
  chosen: number;
  onChoose: (heap: number) => void;
};

/** The number, large, above its counters. Several heaps become buttons that choose among them. */
export function Heaps({ rules, position, last, chosen, onChoose }: Props): ReactNode {
  if (position.length === 1) {
    return (
      <div aria-hidden className="stage grid grid-rows-2">
        <span
          key={position[0]}
          className="self-center text-8xl/none font-extrabold tracking-tighter motion-safe:animate-drop tall:text-[9rem]/none"
        >
          {position[0]}
        </span>
        <Later>
          <Counters
            size={position[0]!}
            last={last}
            rules={rules}
            box={{ width: 320, height: 100 }}
            className="size-full"
          />
        </Later>
      </div>
    );
  }
  return (
    <div
      role="group"
      aria-label="Heaps"
      className="stage grid auto-cols-fr grid-flow-col grid-rows-1 gap-2 py-2"
    >
      {position.map((size, heap) => (
        <button
          key={heap}
          aria-label={`Heap ${heap + 1}: ${size}`}
          aria-pressed={heap === chosen}
          aria-disabled={size === 0}
          onClick={() => size > 0 && onChoose(heap)}
          className="grid min-w-0 grid-rows-[auto_auto_minmax(0,1fr)] rounded-2xl border-2 border-dashed border-line p-1.5 aria-disabled:text-muted aria-pressed:border-solid aria-pressed:border-player aria-pressed:bg-player/10"
        >
          <span className="text-sm font-semibold text-muted">Heap {heap + 1}:</span>{" "}
          <span
            key={size}
            className={`leading-14 font-extrabold tracking-tighter motion-safe:animate-drop ${size > 99 ? "text-3xl" : "text-5xl"}`}
          >
            {size}
          </span>
          <Later>
            <Counters
              size={size}
              last={last?.move.heap === heap ? last : undefined}
              rules={rules}
              box={{ width: 330 / position.length, height: 110 }}
              className="size-full"
            />
          </Later>
        </button>
      ))}
    </div>
  );
}
