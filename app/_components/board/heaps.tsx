import type { ReactNode } from "react";
import type { Position } from "@/lib/game/move";

/** The heaps, which of them the next move applies to, and how to choose another. */
type Props = { position: Position; chosen: number; onChoose: (heap: number) => void };

/** The number, large. Several heaps become buttons that choose among them. */
export function Heaps({ position, chosen, onChoose }: Props): ReactNode {
  if (position.length === 1) {
    return (
      <div
        aria-hidden
        className="grid h-32 place-items-center text-[7.5rem]/none font-extrabold tracking-tighter sm:h-48 sm:text-[11rem]/none short:h-32 short:text-8xl/none"
      >
        <span key={position[0]} className="motion-safe:animate-drop">
          {position[0]}
        </span>
      </div>
    );
  }
  return (
    <div
      role="group"
      aria-label="Heaps"
      className="grid h-32 auto-cols-fr grid-flow-col gap-2 py-3 sm:h-48 sm:py-6 short:h-32 short:py-2"
    >
      {position.map((size, heap) => (
        <button
          key={heap}
          aria-label={`Heap ${heap + 1}: ${size}`}
          aria-pressed={heap === chosen}
          aria-disabled={size === 0}
          onClick={() => size > 0 && onChoose(heap)}
          className="rounded-2xl border-2 border-dashed border-line aria-disabled:text-muted aria-pressed:border-solid aria-pressed:border-player aria-pressed:bg-player/10"
        >
          <span className="block text-sm font-semibold text-muted">Heap {heap + 1}:</span>{" "}
          <span
            key={size}
            className={`block font-extrabold tracking-tighter motion-safe:animate-drop ${size > 99 ? "text-3xl sm:text-5xl" : "text-5xl sm:text-7xl"}`}
          >
            {size}
          </span>
        </button>
      ))}
    </div>
  );
}
