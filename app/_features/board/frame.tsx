import { useTranslations } from "next-intl";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { bringIntoView } from "@/app/_ui/alert";
import { useHydrated } from "@/app/_ui/browser/use-browser-value";
import { useLaterScript } from "@/app/_ui/browser/use-later-script";
import type { Remark } from "@/app/_ui/browser/use-remark";
import { Confetti } from "@/app/_ui/confetti";
import type { Ending, Game } from "@/lib/game/game";
import type { Move } from "@/lib/game/move";
import type { Side } from "@/lib/game/side";
import { BoardRules } from "./board-rules";
import { Later } from "./later";
import { MoveLog } from "./move-log";
import type { Seats } from "./seats";
import { Status } from "./status";

/** What the board renders, and its event handlers. The board holds no game state of its own. */
export type BoardProps = {
  title: string;
  /** Shown before the title. */
  emblem?: ReactNode;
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

/** What each kind of rules puts on the board while its game is in play. */
type Table = {
  className: string;
  /** What goes above the status line, in place of it, and below it. */
  above: ReactNode;
  status?: ReactNode;
  below: ReactNode;
  /** A reply to the latest press, and standing help for when there is none. */
  hint: Remark | null;
  help?: ReactNode;
  /** The buttons of an aid to thinking. */
  aid: ReactNode;
};

const RESULT: string =
  "content-center gap-2 py-1 text-balance short:auto-cols-fr short:grid-flow-col short:grid-cols-none short:items-center short:py-0";

/** All of the board that every kind of rules shares: the title, the status, the result and the log. */
export function BoardFrame(props: BoardProps & { table: Table }): ReactNode {
  const t = useTranslations();
  const { title, game, seats, ending } = props;
  const over = ending !== null;
  const table = over ? null : props.table;
  const choosing = game.first === null;
  const hydrated = useHydrated();
  const picture = useLaterScript(loadPath, game.moves.length > 0);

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
          <h1 className="eyebrow flex items-center gap-2">
            {props.emblem}
            {title}
          </h1>
          {!over && props.badge}
        </div>
        <BoardRules rules={game.rules} heaps={game.start.length} isOver={over} />
      </div>
      <noscript>{t("board.play.needsScript")}</noscript>
      {/* The controls are hidden until hydration, so that no press is lost. */}
      <div className={hydrated ? "" : "invisible"}>
        <div className={`table-top ${table?.className ?? RESULT}`}>
          {table?.above}
          {table?.status ?? (
            <Status game={game} seats={seats} ending={ending} quiet={props.summaryLeads} />
          )}
          {over && !props.summaryLeads && game.moves.length > 0 && (
            <div className="h-32 min-w-0 tall:h-44">
              {typeof picture !== "string" && <picture.GamePath game={game} seats={seats} />}
            </div>
          )}
          {table ? table.below : props.summary}
        </div>
        {celebrating && <Confetti />}
        <div
          aria-live="polite"
          className="grid min-h-9 content-center justify-items-center gap-2 py-2 text-sm font-semibold short:min-h-4"
        >
          {props.notice}
          {table?.hint ? (
            <p key={table.hint.serial} ref={bringIntoView}>
              {table.hint.text}
            </p>
          ) : (
            table?.help
          )}
        </div>
        <div className="flex flex-wrap items-start justify-center gap-2">
          {table?.aid}
          {!table?.status && props.children}
        </div>
      </div>
      <Later>
        <MoveLog game={game} seats={seats} />
      </Later>
    </section>
  );
}

/** Imports the result's picture as a separate chunk, since it brings the solver with it. */
function loadPath(): Promise<typeof import("./review/game-path")> {
  return import("./review/game-path");
}
