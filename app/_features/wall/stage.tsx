import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import { SIDE_COLOURS } from "@/app/_features/board/seats";
import { Hand } from "@/app/_features/board/tiles/hand";
import { describePosition, symbolOf } from "@/app/_features/board/words/phrases";
import { currentState, replay } from "@/lib/game/game";
import { isTiles } from "@/lib/game/rules";
import type { Side } from "@/lib/game/side";
import type { Practice } from "@/lib/practice/link";
import { nameSide } from "./words";

const MOVES_SHOWN: number = 7;

/** The number, as large as there is room for, with any hands beside it and the path so far under it. */
export function Stage({ game }: { game: Practice }): ReactNode {
  const t = useTranslations();
  const { position } = currentState(game);
  const text = position.join("  ");
  return (
    <div className="wall-stage">
      <HandOnWall game={game} side="player" />
      <div className="wall-number" style={{ "--letters": text.length } as CSSProperties}>
        <p aria-live="polite">
          <span key={text} aria-hidden className="block whitespace-pre motion-safe:animate-drop">
            {text}
          </span>
          <span className="sr-only">
            {t("board.status.position", { position: describePosition(t, position) })}
          </span>
        </p>
      </div>
      <HandOnWall game={game} side="opponent" />
      <Path game={game} />
    </div>
  );
}

/** A side's tiles, if the game has any. */
function HandOnWall({ game, side }: { game: Practice; side: Side }): ReactNode {
  const t = useTranslations();
  const { rules } = game;
  if (!isTiles(rules)) return null;
  const seat = { kind: "local", name: nameSide(t, game, side) } as const;
  return (
    <Hand
      game={game}
      rules={rules}
      state={currentState(game)}
      side={side}
      seat={seat}
      isNext={false}
      canPlay={false}
    />
  );
}

/** The latest numbers, with each move between them in its side's colour. */
function Path({ game }: { game: Practice }): ReactNode {
  const t = useTranslations();
  const plies = replay(game).slice(-MOVES_SHOWN);
  return (
    <p dir="ltr" className="wall-path">
      {game.moves.length > MOVES_SHOWN && "… "}
      {plies[0]?.from.join(" ")}{" "}
      {plies.map(({ side, move, to }) => (
        <span key={to.join()} className="whitespace-nowrap">
          <span className={`text-[0.7em] ${SIDE_COLOURS[side]}`}>
            {symbolOf(t, game.rules, move.step)} →
          </span>{" "}
          {to.join(" ")}{" "}
        </span>
      ))}
    </p>
  );
}
