import { RotateCcw, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import type { Translate } from "@/app/_ui/words/words";
import { sideToMove, type Game } from "@/lib/game/game";
import { afterStep, amountOf, isDivision } from "@/lib/game/move";
import type { Tile, TileRules } from "@/lib/game/rules";
import type { Side } from "@/lib/game/side";
import type { State } from "@/lib/game/state";
import { itemAt } from "@/lib/lists";
import { labelStep } from "../buttons";
import { SeatName } from "../seat-name";
import type { Seat } from "../seats";
import { symbolOf } from "../words/phrases";
import { keysFor } from "./use-tile-keys";

/** One side of a game. With `onPlay` its tiles are buttons, which work if `canPlay`. */
type Props = {
  game: Game;
  rules: TileRules;
  state: State;
  side: Side;
  seat: Seat;
  isNext: boolean;
  canPlay: boolean;
  onPlay?: (tile: Tile) => void;
};

/** What a tile shows. Only on its side's turn is it `ready`, and says where it leads. */
type Face = "ready" | "resting" | "used" | "tooLarge";

/** One side's tiles, under its name. */
export function Hand(props: Props): ReactNode {
  const t = useTranslations();
  const { game, rules, state, side, seat, isNext } = props;
  const isBack = hasTilesBack(game, state, side);
  return (
    <div
      role="group"
      aria-labelledby={`hand-${side}`}
      data-next={isNext || undefined}
      data-back={isBack || undefined}
      className={`hand ${side}`}
    >
      <p aria-live="polite" aria-atomic className="hand-label">
        <span id={`hand-${side}`} className="min-w-0">
          <SeatName seat={seat} />
        </span>{" "}
        {isBack && (
          <span className="shrink-0">
            <RotateCcw /> {t("board.tiles.back")}
          </span>
        )}
      </p>
      <div className="hand-tiles">
        {rules.hands[side].map((tile, place) => (
          <TileInHand key={tile} {...props} tile={tile} place={place} />
        ))}
      </div>
    </div>
  );
}

/** Says whether a side's last move used up its hand, and so got it back. */
export function hasTilesBack(game: Game, { used }: State, side: Side): boolean {
  const hasMoved = game.moves.length > (sideToMove(game, 0) === side ? 0 : 1);
  return hasMoved && used[side].length === 0;
}

/** One tile: its symbol, and under it where it leads or why it can't be played. */
function TileInHand(props: Props & { tile: Tile; place: number }): ReactNode {
  const t = useTranslations();
  const { rules, state, side, canPlay, onPlay, tile, place } = props;
  const left = afterStep(rules, itemAt(state.position, 0), tile);
  const face = faceOf(props, left);
  const label = labelTile(t, rules, tile, face, left);
  const drawing = (
    <span
      aria-hidden
      data-face={face}
      style={{ "--place": place } as CSSProperties}
      className="tile-face"
    >
      <b dir="ltr" translate="no">
        {symbolOf(t, rules, tile)}
      </b>
      <small key={face}>
        {face === "ready" && (
          <bdi dir="ltr">
            → {left} {left === 0 && <Trophy />}
          </bdi>
        )}
        {(face === "used" || face === "tooLarge") && t(`board.tiles.faces.${face}`)}
      </small>
      {canPlay && face === "ready" && (
        <kbd translate="no">{keysFor(t, rules.hands[side], tile)}</kbd>
      )}
    </span>
  );
  if (!onPlay) {
    return (
      <span role="img" aria-label={label}>
        {drawing}
      </span>
    );
  }
  return (
    <button aria-disabled={!canPlay || face !== "ready"} onClick={() => onPlay(tile)}>
      {drawing}
      <span className="sr-only">{label}</span>
    </button>
  );
}

/** Decides what a tile shows, given the number that it would leave. */
function faceOf({ state, side, isNext, tile }: Props & { tile: Tile }, left: number | null): Face {
  if (state.used[side].includes(tile)) return "used";
  if (left === null && state.position[0] !== 0) return "tooLarge";
  return isNext && left !== null ? "ready" : "resting";
}

/** Says to a screen reader what a tile does, and why it can't be played if so. */
function labelTile(
  t: Translate,
  rules: TileRules,
  tile: Tile,
  face: Face,
  left: number | null,
): string {
  if (face === "ready") return labelStep(t, rules, tile, left);
  const amount = amountOf(rules, tile);
  const name = isDivision(tile)
    ? t("board.tiles.divide", { amount })
    : t("board.tiles.subtract", { amount });
  if (face === "resting") return name;
  return [name, t(`board.tiles.faces.${face}`)].join(t("board.rules.numberSeparator"));
}
