import { FlaskConical, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { currentState, withMove, type Game } from "@/lib/game/game";
import type { Move } from "@/lib/game/move";
import type { Side } from "@/lib/game/side";
import { legalMoves } from "@/lib/game/state";
import { describeNoMove, describePosition } from "../words/phrases";

// "Try moves" never calls the solver, and keeps its moves nowhere.

/** A scratch copy of a game, which is null while it is closed, and the ways to change it. */
export type Scratch = {
  game: Game | null;
  toggle: () => void;
  play: (side: Side, move: Move) => void;
  stepBack?: () => void;
};

/** The copies that the moves tried so far have made, and the state of the real game that they follow. */
type Trial = { after: string; games: Game[] };

/** Holds a scratch copy of a game. It starts again whenever the real game moves on, and closes with it. */
export function useScratch(real: Game, isOver: boolean): Scratch {
  const [trial, setTrial] = useState<Trial | null>(null);
  const deal = JSON.stringify([real.rules, real.start]);
  const after = `${deal} ${real.first} ${real.moves.length}`;
  if (trial && (isOver || !trial.after.startsWith(deal))) setTrial(null);
  const games = trial?.after === after ? trial.games : [];
  const latest = games.at(-1) ?? real;

  /** Tries a move. If nobody has been chosen to start, its side does. */
  function play(side: Side, move: Move): void {
    const next = withMove({ ...latest, first: latest.first ?? side }, move);
    setTrial({ after, games: [...games, next] });
  }

  return {
    game: trial && latest,
    toggle: () => setTrial(trial ? null : { after, games: [] }),
    play,
    stepBack: games.length > 0 ? () => setTrial({ after, games: games.slice(0, -1) }) : undefined,
  };
}

/** The button that opens and closes the scratch copy, and the one that steps back in it. */
export function ScratchButtons({
  scratch: { game, toggle, stepBack },
}: {
  scratch: Scratch;
}): ReactNode {
  const t = useTranslations();
  return (
    <>
      <button onClick={toggle} className={game ? "button small primary" : "button small"}>
        {!game && <FlaskConical />}
        {game ? t("board.tiles.scratch.close") : t("board.tiles.scratch.open")}
      </button>
      {game && (
        <button aria-disabled={!stepBack} onClick={stepBack} className="button small">
          <Undo2 className="rtl:-scale-x-100" />
          {t("board.tiles.scratch.stepBack")}
        </button>
      )}
    </>
  );
}

/** Says that the board is a scratch copy, and when a side in it has no move. */
export function ScratchStatus({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  const state = currentState(game);
  const isStuck = game.first !== null && legalMoves(state).length === 0;
  return (
    <p role="status" className="grid min-h-9 content-center text-sm/tight">
      <strong>
        <FlaskConical /> {t("board.tiles.scratch.title")}
      </strong>{" "}
      {isStuck ? describeNoMove(t, state) : t("board.tiles.scratch.help")}{" "}
      <span className="sr-only">
        {t("board.status.position", { position: describePosition(t, state.position) })}
      </span>
    </p>
  );
}
