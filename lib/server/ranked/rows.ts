import { withState, type RankedGame } from "../../modes/ranked-game";
import type { Game as GameRow } from "../database/generated/client";

/** A game, with the ISO time at which it ended or, if it is unfinished, began. */
export type DatedGame = RankedGame & { moment: string };

/** Turns a row into a game. */
export function toGame(row: GameRow): RankedGame {
  const { mode, stage, day, subtract, divide, last, start, first } = row;
  const rules = { subtract, divide, last };
  return withState({ id: Number(row.id), mode, stage, day, rules, start, first }, row);
}

/** Turns a row into a game with its date. */
export function toDatedGame(row: GameRow): DatedGame {
  const moment = row.finishedAt ?? row.startedAt;
  return { ...toGame(row), moment: moment.toISOString() };
}
