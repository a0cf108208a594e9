"use client";

import { useTranslations } from "next-intl";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { bringIntoView } from "@/app/_ui/alert";
import { useHydrated } from "@/app/_ui/browser/use-browser-value";
import { Confetti } from "@/app/_ui/confetti";
import { positionOf, replay, type Ending, type Game, type Side } from "@/lib/game/game";
import { totalOf, type Move } from "@/lib/game/move";
import { itemAt } from "@/lib/lists";
import { BoardRules } from "./board-rules";
import { FirstButtons, StepButtons } from "./buttons";
import { Heaps } from "./heaps";
import { Later } from "./later";
import { LastMove, MoveLog } from "./move-log";
import { NotesButton, NotesPanel } from "./notes-button";
import type { Seats } from "./seats";
import { Status } from "./status";
import { useControls } from "./use-controls";

/** What the board renders, and its event handlers. The board holds no game state of its own. */
export type BoardProps = {
  title: string;
  /** Shown beside the title during play, such as the player's wins in a row. */
  badge?: ReactNode;
  game: Game;
  seats: Seats;
  ending: Ending | null;
  /** Whether presses are being ignored for now. */
  waiting: boolean;
  /** Whether the digit keys subtract. */
  digits: boolean;
  onMove: (move: Move) => void;
  onChooseFirst?: (first: Side) => void;
  notice?: ReactNode;
  /** Shown once the game is over, below the line that names the winner. */
  summary?: ReactNode;
  /** Whether the summary is the headline, with the winner named in small type above it. */
  summaryLeads?: boolean;
  /** Further controls. They go below the move buttons, so a tap meant for a move can't hit one. */
  children: ReactNode;
};

/** The board, for every kind of game. */
export function Board(props: BoardProps): ReactNode {
  const t = useTranslations();
  const { title, game, seats, ending, waiting, digits, onMove, onChooseFirst } = props;
  const position = positionOf(game);
  const last = replay(game).at(-1);
  const over = ending !== null;
  const choosing = game.first === null;
  // A finished game has no heap to choose, so the arrow keys are left to scroll the page.
  const keys = { rules: game.rules, digits, heaps: over ? 1 : position.length };
  const canMove = !waiting && !over && !choosing;
  const controls = useControls(position, keys, canMove ? onMove : null);
  const size = itemAt(position, controls.heap);
  const [notesAreOpen, setNotesOpen] = useState(false);
  const hasNotes = !over && position.length === 1;
  const hydrated = useHydrated();

  // Only a win that happens on this board is celebrated, not a finished game that is opened later.
  const [seenInPlay, setSeenInPlay] = useState(!over);
  if (!over && !seenInPlay) setSeenInPlay(true);
  const celebrating = over && seenInPlay && seats[ending.winner].kind === "local";

  // When any of these changes, the focused button may disappear, so the board takes the focus.
  const board = useRef<HTMLElement>(null);
  useLayoutEffect(() => board.current?.focus({ preventScroll: true }), [hydrated, choosing, over]);

  return (
    <section
      ref={board}
      tabIndex={-1}
      aria-label={t("board.play.label")}
      className={`board relative mx-auto max-w-md pt-3 text-center outline-none short:max-w-3xl short:pt-1 tall:max-w-lg tall:pt-6 ${game.rules.last === "loses" ? "reverse" : ""}`}
    >
      <div className="relative short:flex short:flex-wrap short:items-center short:justify-center short:gap-x-5">
        <div className="flex min-h-6 flex-wrap items-center justify-center gap-x-3 gap-y-1">
          <h1 className="eyebrow">{title}</h1>
          {!over && props.badge}
        </div>
        <BoardRules rules={game.rules} heaps={position.length} isOver={over} />
      </div>
      <noscript>{t("board.play.needsScript")}</noscript>
      {/* The controls are hidden until hydration, so that no press is lost. */}
      <div className={hydrated ? "" : "invisible"}>
        <div
          className={`table-top ${over ? "content-center gap-4 py-3 text-balance short:auto-cols-fr short:grid-flow-col short:grid-cols-none short:items-center short:py-0" : "short:grid-cols-2 short:items-center short:gap-x-6"}`}
        >
          {!over && (
            <Heaps
              rules={game.rules}
              position={position}
              last={last}
              chosen={controls.heap}
              onChoose={controls.chooseHeap}
            />
          )}
          {!over && <LastMove ply={last} rules={game.rules} seats={seats} />}
          <Status game={game} seats={seats} ending={ending} quiet={props.summaryLeads} />
          {over && props.summary}
          {!over && choosing && (
            <FirstButtons other={seats.opponent} onChoose={waiting ? undefined : onChooseFirst} />
          )}
          {!over && !choosing && (
            <StepButtons
              keys={keys}
              size={size}
              isLastHeap={size === totalOf(position)}
              waiting={waiting}
              onStep={controls.takeStep}
            />
          )}
        </div>
        {celebrating && <Confetti />}
        <div
          aria-live="polite"
          className="grid min-h-9 content-center justify-items-center gap-2 py-2 text-sm font-semibold short:min-h-4"
        >
          {props.notice}
          {!over && controls.hint && (
            <p key={controls.hint.serial} ref={bringIntoView}>
              {controls.hint.text}
            </p>
          )}
        </div>
        <div className="flex flex-wrap items-start justify-center gap-2">
          {hasNotes && <NotesButton isOpen={notesAreOpen} onToggle={setNotesOpen} />}
          {props.children}
        </div>
        {hasNotes && notesAreOpen && <NotesPanel game={game} />}
      </div>
      <Later>
        <MoveLog game={game} seats={seats} />
      </Later>
    </section>
  );
}
