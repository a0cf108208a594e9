import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { ClearMarks } from "@/app/_features/learn/pattern/clear-marks";
import { NEXT_MARK, NumberGrid, type MarkState } from "@/app/_features/learn/pattern/number-grid";
import { keep, readKept } from "@/app/_ui/browser/kept";
import { positionOf, type Game } from "@/lib/game/game";
import { afterStep, stepsOf } from "@/lib/game/move";
import type { FixedRules } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";

// The notes never call the solver, so they can't reveal or correct a mark. They are kept in
// localStorage, since they aren't worth a database row or a request.

/** What a player has marked, by number. */
type Marks = Record<number, MarkState>;

/** An updater: takes the latest marks and returns the new ones. */
type Change = (latest: Marks) => Marks;

const MIN_NUMBERS: number = 16;
const NUMBERS_A_PAGE: number = 200;

/**
 * A player's own grid of winning and losing numbers, which this browser keeps for each set of
 * rules.
 */
export function Notes({ game, rules }: { game: Game; rules: FixedRules }): ReactNode {
  const t = useTranslations();
  const [marks, changeMarks] = useNotes(rules);
  const size = itemAt(positionOf(game), 0);
  const end = Math.max(MIN_NUMBERS, itemAt(game.start, 0));

  // The chosen number decides which page is shown, and it follows the game.
  const [choice, setChoice] = useState({ size, number: size });
  const chosen = choice.size === size ? choice.number : size;
  const page = pageOf(chosen, end);
  const box = useRef<HTMLElement>(null);
  useEffect(() => centreChosen(box.current), [size, page.from]);

  /** Chooses a number until the next move. */
  function setChosen(number: number): void {
    setChoice({ size, number });
  }

  /** Draws a button for the page that holds a number, if the notes reach that far. */
  function turnTo(number: number): ReactNode {
    if (number < 1 || number > end) return null;
    const { from, to } = pageOf(number, end);
    return (
      <button onClick={() => setChosen(number)} className="button small">
        <bdi dir="ltr">{`${from}–${to}`}</bdi>
      </button>
    );
  }

  /** Gives a number's mark. */
  function stateOf(number: number): MarkState {
    return marks[number] ?? "unmarked";
  }

  /** Moves a number on to its next mark. */
  function press(number: number): void {
    setChosen(number);
    changeMarks((latest) => ({ ...latest, [number]: NEXT_MARK[stateOf(number)] }));
  }

  return (
    <section
      ref={box}
      aria-label={t("board.notes.title")}
      className="notes card grid grid-cols-1 gap-2 rounded-xl p-1 xl:p-3"
    >
      {turnTo(page.from - 1)}
      <NumberGrid
        from={page.from}
        to={page.to}
        chosen={chosen}
        ringed={size}
        successors={stepsOf(rules).flatMap((step) => afterStep(rules, size, step) ?? [])}
        stateOf={stateOf}
        onChoose={setChosen}
        onPress={press}
      />
      {turnTo(page.to + 1)}
      <div>
        <ClearMarks
          empty={Object.values(marks).every((state) => state === "unmarked")}
          onConfirm={() => changeMarks(() => ({}))}
        />
      </div>
    </section>
  );
}

/** Gives the first and last numbers of the page that holds a number. */
function pageOf(number: number, end: number): { from: number; to: number } {
  const before = Math.floor((number - 1) / NUMBERS_A_PAGE) * NUMBERS_A_PAGE;
  return { from: before + 1, to: Math.min(before + NUMBERS_A_PAGE, end) };
}

/** Scrolls the notes, and not the page, so that the chosen number is in their middle. */
function centreChosen(box: HTMLElement | null): void {
  const cell = box?.querySelector<HTMLElement>("[tabindex='0']");
  if (box && cell) box.scrollTop = cell.offsetTop - (box.clientHeight - cell.offsetHeight) / 2;
}

/** Holds the player's marks for one set of rules, and returns them with their updater. */
function useNotes({ subtract, divide, last }: FixedRules): [Marks, (change: Change) => void] {
  const name = `notes ${subtract.join()} ${divide} ${last}`;
  const [marks, setMarks] = useState(() => readKept<Marks>(name) ?? {});

  /** Applies a change to the marks in localStorage, since another tab may have added to them. */
  function save(change: Change): void {
    const next = change(readKept<Marks>(name) ?? marks);
    setMarks(next);
    keep(name, next);
  }

  return [marks, save];
}
