import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useRemark } from "@/app/_ui/browser/use-remark";
import { currentState, replay, type Game } from "@/lib/game/game";
import type { Tile, TileRules } from "@/lib/game/rules";
import type { Side } from "@/lib/game/side";
import { isLegal, tilesLeft } from "@/lib/game/state";
import { itemAt } from "@/lib/lists";
import { FirstButtons } from "../buttons";
import { BoardFrame, type BoardProps } from "../frame";
import { LastMove } from "../move-log";
import { Hand } from "./hand";
import { Help } from "./help";
import { ScratchButtons, ScratchStatus, useScratch } from "./scratch";
import { useTileKeys } from "./use-tile-keys";

/** The board for tiles: their hand, the number, and your hand. "Try moves" swaps in a scratch copy. */
export function TileBoard(props: BoardProps & { rules: TileRules }): ReactNode {
  const t = useTranslations();
  const { rules, seats, ending, waiting, onMove, onChooseFirst } = props;
  const scratch = useScratch(props.game, ending !== null);
  const isTrying = scratch.game !== null;
  const game = scratch.game ?? props.game;
  const state = currentState(game);
  const size = itemAt(state.position, 0);
  const [hint, setHint] = useRemark();
  const turn = `${isTrying} ${game.first} ${game.moves.length}`;
  const [hintsTurn, setHintsTurn] = useState(turn);
  if (hintsTurn !== turn) {
    setHintsTurn(turn);
    setHint(null);
  }

  /** Says whether a side's tiles can be pressed now. */
  function canPlay(side: Side): boolean {
    if (ending || !mayMoveNext(game, side)) return false;
    return isTrying || (!waiting && game.first !== null && seats[side].kind === "local");
  }

  /** Plays a tile on the board that is showing, or says why it can't be played. */
  function play(side: Side, tile: Tile): void {
    if (!game.first && !isTrying && !waiting) return setHint(t("board.status.chooseFirst"));
    if (!canPlay(side)) return;
    const move = { heap: 0, step: tile };
    const sidesTurn = { ...state, side };
    if (!tilesLeft(rules, sidesTurn).includes(tile)) return setHint(t("board.tiles.notHeld"));
    if (!isLegal(sidesTurn, move)) {
      return setHint(
        t("board.buttons.cannotSubtract", { amount: String(tile), size: String(size) }),
      );
    }
    if (isTrying) scratch.play(side, move);
    else onMove(move);
  }

  /** Draws one side's hand. */
  function handOf(side: Side): ReactNode {
    return (
      <Hand
        {...{ game, rules, side, state }}
        seat={seats[side]}
        isNext={mayMoveNext(game, side)}
        canPlay={canPlay(side)}
        onPlay={isTrying || seats[side].kind === "local" ? (tile) => play(side, tile) : undefined}
      />
    );
  }

  const hand = canPlay(state.side) ? rules.hands[state.side] : null;
  useTileKeys(hand, (tile) => play(state.side, tile), setHint);
  const isChoosing = game.first === null && !isTrying;
  const above = (
    <>
      {handOf("opponent")}
      <span key={size} aria-hidden className="tile-number">
        {size}
      </span>
      {!isChoosing && <LastMove ply={replay(game).at(-1)} rules={rules} seats={seats} />}
    </>
  );
  const below = (
    <>
      {isChoosing && (
        <FirstButtons other={seats.opponent} onChoose={waiting ? undefined : onChooseFirst} />
      )}
      {handOf("player")}
    </>
  );
  const table = {
    className: isTrying ? "tile-table scratch" : "tile-table",
    above,
    status: isTrying ? <ScratchStatus game={game} /> : undefined,
    below,
    hint,
    help: !waiting && (
      <>
        <div hidden={isTrying}>
          <Help game={props.game} rules={rules} />
        </div>
        {isTrying && seats.opponent.kind === "remote" && (
          <p className="tile-help">{t("board.tiles.scratch.yourTurn")}</p>
        )}
      </>
    ),
    aid: <ScratchButtons scratch={scratch} />,
  };
  return <BoardFrame {...props} table={table} />;
}

/** Says whether a side can be the next to move. Until it is chosen who starts, either can. */
function mayMoveNext(game: Game, side: Side): boolean {
  return game.first === null || currentState(game).side === side;
}
