"use client";

import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import { isTiles, type TileRules } from "@/lib/game/rules";
import type { BoardProps } from "./frame";
import { HeapBoard } from "./heap-board";

// Its script is apart, so that a classic game doesn't download it.
const TileBoard: ComponentType<BoardProps & { rules: TileRules }> = dynamic(() =>
  import("./tiles/tile-board").then((module) => module.TileBoard),
);

/** The board, for every kind of game. */
export function Board(props: BoardProps): ReactNode {
  const { rules } = props.game;
  return isTiles(rules) ? (
    <TileBoard {...props} rules={rules} />
  ) : (
    <HeapBoard {...props} rules={rules} />
  );
}
