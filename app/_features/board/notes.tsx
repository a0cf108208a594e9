import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ClearMarks } from "@/app/_features/learn/pattern/clear-marks";
import { NEXT_MARK, NumberGrid, type MarkState } from "@/app/_features/learn/pattern/number-grid";
import { bringIntoView } from "@/app/_ui/alert";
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

const GRID_SIZES: number[] = [16, 24, 32, 40, 48, 64, 80, 100];

/**
 * A player's own grid of winning and losing numbers, which this browser keeps for each set of
 * rules.
 */
export function Notes({ game, rules }: { game: Game; rules: FixedRules }): ReactNode {
  const t = useTranslations();
  const [marks, changeMarks] = useNotes(rules);
  const position = positionOf(game);
  const start = itemAt(game.start, 0);
  const size = GRID_SIZES.find((gridSize) => gridSize >= start) ?? itemAt(GRID_SIZES, -1);
  const [chosen, setChosen] = useState(1);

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
      ref={bringIntoView}
      aria-label={t("board.notes.title")}
      className="notes card grid grid-cols-1 gap-2 p-2 sm:p-3"
    >
      <p className="text-sm text-muted">{t("board.notes.help")}</p>
      <NumberGrid
        size={size}
        chosen={chosen}
        ringed={itemAt(position, 0)}
        successors={stepsOf(rules).flatMap(
          (step) => afterStep(rules, itemAt(position, 0), step) ?? [],
        )}
        stateOf={stateOf}
        onChoose={setChosen}
        onPress={press}
      />
      <div>
        <ClearMarks
          empty={Object.values(marks).every((state) => state === "unmarked")}
          onConfirm={() => changeMarks(() => ({}))}
        />
      </div>
    </section>
  );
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
