import { useTranslations } from "next-intl";
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { inReadingOrder } from "@/app/_ui/browser/reading-order";
import type { Mark } from "@/lib/practice/marking";
import { range } from "@/lib/range";

/** What is known of a number. */
export type MarkState = Mark | "unmarked";

/** The grid's first and last numbers, which numbers are highlighted, each one's mark, and the event handlers. */
type Props = {
  from?: number;
  to: number;
  /** The grid's only tab stop, which the arrows move. */
  chosen: number;
  /** The number in question, which has a solid border. */
  ringed: number;
  /** The numbers that it leads to, which have dashed borders. */
  successors: number[];
  /** The numbers whose marks have been checked, and are wrong. */
  wrong?: number[];
  stateOf: (number: number) => MarkState;
  /** Told which number the pointer is over, and null when it leaves the grid. */
  onPoint?: (number: number | null) => void;
  onChoose: (number: number) => void;
  onPress: (number: number) => void;
};

/** What a press turns each mark into. Losing comes first, since most people mark only those. */
export const NEXT_MARK: Record<MarkState, MarkState> = {
  unmarked: "losing",
  losing: "winning",
  winning: "unmarked",
};

const COLUMNS: number = 8;
/** How far each arrow key moves the choice. */
const ARROW_OFFSETS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

const CELL_COLOURS: Record<MarkState, string> = {
  winning: "bg-player/10 text-player border-transparent",
  losing: "bg-opponent text-paper border-transparent",
  unmarked: "border-line",
};

/** Some numbers in order, each with its mark. */
export function NumberGrid(props: Props): ReactNode {
  const t = useTranslations();
  const { from = 1, to, chosen, onChoose } = props;

  // The focus follows the chosen number, if it is in the grid.
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const hasFocus = grid.current?.contains(document.activeElement);
    if (hasFocus) grid.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [chosen]);

  return (
    <div
      ref={grid}
      role="group"
      aria-label={t("learn.grid.label")}
      onKeyDown={(event) => moveChoice(event, { from, to, chosen, onChoose })}
      onPointerLeave={() => props.onPoint?.(null)}
      className="grid grid-cols-8 content-start gap-1"
    >
      {range(from, to).map((number) => (
        <Cell key={number} {...props} number={number} />
      ))}
    </div>
  );
}

/** Handles an arrow key by choosing the neighbouring number in the grid. */
export function moveChoice(
  event: KeyboardEvent,
  { from = 1, to, chosen, onChoose }: Pick<Props, "from" | "to" | "chosen" | "onChoose">,
): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const offset = ARROW_OFFSETS[inReadingOrder(event).key];
  if (!offset) return;
  event.preventDefault();
  const neighbour = chosen + offset;
  if (neighbour >= from && neighbour <= to) onChoose(neighbour);
}

/** One number. */
function Cell(props: Props & { number: number }): ReactNode {
  const t = useTranslations();
  const { number, chosen, ringed, successors, wrong, stateOf, onPoint, onPress } = props;
  const state = stateOf(number);
  return (
    <button
      aria-label={t(`learn.grid.cells.${state}`, { number })}
      aria-current={number === ringed || undefined}
      tabIndex={number === chosen ? 0 : -1}
      onClick={() => onPress(number)}
      onPointerMove={onPoint && (() => onPoint(number))}
      className={`relative h-11 rounded-lg border-2 text-sm/tight font-bold aria-[current]:border-ink aria-[current]:ring-1 aria-[current]:ring-ink sm:text-base/tight ${CELL_COLOURS[state]} ${successors.includes(number) ? "border-dashed border-ink!" : ""}`}
    >
      {number}
      <span
        aria-hidden
        data-mark={state === "unmarked" ? "" : t(`learn.grid.letters.${state}`)}
        className="block h-4 text-xs before:content-[attr(data-mark)]"
      />
      {wrong?.includes(number) && (
        <b
          aria-hidden
          className="absolute -end-1 -top-1 grid size-[1.2em] place-items-center rounded-full bg-ink text-[0.6em] text-paper"
        >
          ?
        </b>
      )}
    </button>
  );
}
