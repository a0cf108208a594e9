"use client";

import { useLayoutEffect, useRef, useSyncExternalStore, type ReactNode } from "react";
import { positionOf, type Ending, type Game, type Side } from "@/lib/game/game";
import { stepsOf, type Move } from "@/lib/game/move";
import { describeRules } from "@/app/_words/phrases";
import { FirstButtons, StepButtons } from "./buttons";
import { Heaps } from "./heaps";
import { keyFor } from "./keys";
import { MoveLog } from "./move-log";
import type { Seats } from "./seats";
import { Status } from "./status";
import { Trace } from "./trace";
import { useControls } from "./use-controls";

/** What the board draws, and whom it tells of a press. It keeps no game of its own. */
export type BoardProps = {
  title: string;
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
  /** Text that takes the buttons' place at the end. */
  summary?: ReactNode;
  /** Further controls. They stand below the buttons, so no tap meant for a move can hit one. */
  children: ReactNode;
};

/** The board, for ranked games and practice alike. */
export function Board(props: BoardProps): ReactNode {
  const { title, game, seats, ending, waiting, digits, onMove, onChooseFirst } = props;
  const position = positionOf(game);
  const keys = { rules: game.rules, digits, heaps: position.length };
  const over = ending !== null;
  const choosing = game.first === null;
  const controls = useControls(position, keys, waiting || ending || choosing ? null : onMove);
  const ready = useHydrated();
  const board = useRef<HTMLElement>(null);
  // The buttons come and go with these, so the focus returns to the board.
  useLayoutEffect(() => board.current?.focus({ preventScroll: true }), [ready, choosing, over]);

  return (
    <section
      ref={board}
      tabIndex={-1}
      aria-label="Board"
      className="mx-auto grid max-w-md grid-cols-1 items-start gap-x-14 gap-y-4 pt-4 outline-none md:max-w-none md:grid-cols-[6fr_5fr] md:pt-8 short:max-w-none short:grid-cols-1 short:pt-0"
    >
      <div className="min-w-0 text-center">
        <h1 className="eyebrow">{title}</h1>
        <p className="mt-1 text-sm text-muted">
          {describeRules(game.rules, position.length)}
          <span className="pointer-coarse:hidden">
            {" "}
            Keys:{" "}
            {stepsOf(game.rules)
              .map((step) => keyFor(step, keys))
              .join(" ")}
          </span>
        </p>
        <noscript>The board needs JavaScript.</noscript>
        {/* Hidden until it can answer, so that no press is ever lost. */}
        <div
          className={`short:grid short:grid-cols-[2fr_3fr] short:gap-x-6 short:*:not-first:col-start-2 ${ready ? "" : "invisible"}`}
        >
          <Heaps position={position} chosen={controls.heap} onChoose={controls.chooseHeap} />
          <div className="grid grid-cols-1 items-start *:col-start-1 *:row-start-1">
            <div>
              <Status game={game} seats={seats} ending={ending} />
              {ending && props.summary}
            </div>
            <div className={`mt-14 short:mt-8 ${ending ? "invisible" : ""}`}>
              {choosing ? (
                <FirstButtons
                  other={seats.opponent}
                  onChoose={waiting ? undefined : onChooseFirst}
                />
              ) : (
                <StepButtons
                  keys={keys}
                  size={position[controls.heap]!}
                  waiting={waiting}
                  onStep={controls.takeStep}
                />
              )}
            </div>
          </div>
          <div
            aria-live="polite"
            className="grid min-h-9 content-center justify-items-center gap-2 py-2 text-sm font-semibold"
          >
            {props.notice}
            {!ending && controls.hint && <p>{controls.hint}</p>}
          </div>
          <div className="flex flex-wrap items-start justify-center gap-2">{props.children}</div>
        </div>
      </div>
      <div className="card min-w-0 py-3">
        <Trace game={game} />
        <MoveLog game={game} seats={seats} />
      </div>
    </section>
  );
}

/** Says whether the page's scripts have taken over from the server's HTML. */
function useHydrated(): boolean {
  return useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  );
}
