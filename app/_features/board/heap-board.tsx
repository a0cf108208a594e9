import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { positionOf, replay } from "@/lib/game/game";
import { totalOf } from "@/lib/game/move";
import type { FixedRules } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";
import { FirstButtons, StepButtons } from "./buttons";
import { BoardFrame, type BoardProps } from "./frame";
import { Heaps } from "./heaps";
import { LastMove } from "./move-log";
import { NotesButton, NotesPanel } from "./notes-button";
import { useControls } from "./use-controls";

/** The board under fixed rules: the heaps, a button for each step, and the notes. */
export function HeapBoard(props: BoardProps & { rules: FixedRules }): ReactNode {
  const t = useTranslations();
  const { game, rules, seats, ending, waiting, digits, onMove, onChooseFirst } = props;
  const position = positionOf(game);
  const last = replay(game).at(-1);
  // A finished game has no heap to choose, so the arrow keys are left to scroll the page.
  const keys = { rules, digits, heaps: ending ? 1 : position.length };
  const canMove = !waiting && !ending && game.first !== null;
  const { heap, hint, chooseHeap, takeStep } = useControls(position, keys, canMove ? onMove : null);
  const size = itemAt(position, heap);
  const [notesAreOpen, setNotesOpen] = useState(false);
  const hasNotes = position.length === 1;
  const showsNotes = hasNotes && notesAreOpen;
  const notes = showsNotes && <NotesPanel game={game} rules={rules} />;
  const above = (
    <>
      <Heaps
        rules={rules}
        position={position}
        last={last}
        chosen={heap}
        onChoose={chooseHeap}
        notes={notes}
      />
      <LastMove ply={last} rules={rules} seats={seats} />
    </>
  );
  const below = game.first ? (
    <StepButtons
      keys={keys}
      size={size}
      isLastHeap={size === totalOf(position)}
      waiting={waiting}
      onStep={takeStep}
    />
  ) : (
    <FirstButtons other={seats.opponent} onChoose={waiting ? undefined : onChooseFirst} />
  );
  const aid = hasNotes && <NotesButton isOpen={notesAreOpen} onToggle={setNotesOpen} />;
  const help = showsNotes && <p className="font-normal text-muted">{t("board.notes.help")}</p>;
  const className = "short:grid-cols-2 short:items-center short:gap-x-6";
  return <BoardFrame {...props} table={{ className, above, below, hint, help, aid }} />;
}
