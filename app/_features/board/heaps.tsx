import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Ply } from "@/lib/game/game";
import type { Position } from "@/lib/game/move";
import type { FixedRules } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";
import { Counters } from "./counters";
import { Later } from "./later";

/** The heaps, the last move, the heap that the next move applies to, how to choose another, and any open notes. */
type Props = {
  rules: FixedRules;
  position: Position;
  last?: Ply;
  chosen: number;
  onChoose: (heap: number) => void;
  notes?: ReactNode;
};

/** The largest size whose digits fit a heap's button in the larger type. */
const MAX_TWO_DIGITS: number = 99;

/** The number, large, above its counters. Several heaps become buttons that choose among them. */
export function Heaps(props: Props): ReactNode {
  const t = useTranslations();
  const { rules, position, last } = props;
  if (position.length > 1) {
    return (
      <div
        role="group"
        aria-label={t("board.play.heapsLabel")}
        className="stage grid auto-cols-fr grid-flow-col grid-rows-1 gap-2 py-2"
      >
        {position.map((size, heap) => (
          <HeapButton key={heap} {...props} heap={heap} size={size} />
        ))}
      </div>
    );
  }
  const size = itemAt(position, 0);
  return (
    <div className="stage one-heap grid grid-cols-1 px-2 pb-2">
      <span
        key={size}
        aria-hidden
        className="self-center text-8xl/none font-extrabold tracking-tighter motion-safe:animate-drop short:text-7xl/none tall:text-[9rem]/none"
      >
        {size}
      </span>
      <Later>
        <Counters
          position={position}
          last={last}
          rules={rules}
          box={{ width: 320, height: 100 }}
          className="size-full"
        />
      </Later>
      {props.notes}
    </div>
  );
}

/** One of several heaps, as a button that chooses it. */
function HeapButton(props: Props & { heap: number; size: number }): ReactNode {
  const t = useTranslations();
  const { rules, position, last, chosen, onChoose, heap, size } = props;
  const hasLongNumber = Math.max(...position) > MAX_TWO_DIGITS;

  /** Chooses this heap, unless it is empty. */
  function choose(): void {
    if (size > 0) onChoose(heap);
  }

  return (
    <button
      aria-label={t("board.play.heapLabel", { heap: heap + 1, size: String(size) })}
      aria-pressed={heap === chosen}
      aria-disabled={size === 0}
      onClick={choose}
      className="grid min-w-0 grid-rows-[auto_auto_minmax(0,1fr)] rounded-2xl border-2 border-dashed border-line p-1.5 aria-disabled:text-muted aria-pressed:border-solid aria-pressed:border-player aria-pressed:bg-player/10"
    >
      <span className="text-sm font-semibold text-muted">
        {t("board.moves.heap", { heap: heap + 1 })}
      </span>{" "}
      <span
        key={size}
        className={`leading-14 font-extrabold tracking-tighter motion-safe:animate-drop ${hasLongNumber ? "text-3xl" : "text-5xl"}`}
      >
        {size}
      </span>
      <Later>
        <Counters
          position={position}
          heap={heap}
          last={last}
          rules={rules}
          box={{ width: 330 / position.length, height: 110 }}
          className="size-full"
        />
      </Later>
    </button>
  );
}
