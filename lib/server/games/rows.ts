import { dayOf, type Day } from "../../calendar";
import { withState, type RankedGame } from "../../ranking/ranked-game";
import type { Game as GameRow } from "../database/generated/client";

/** A game, and the day on which it ended or, if it hasn't, began. */
export type DatedGame = RankedGame & { date: Day };

/** Turns a row into a game. */
export function toGame(row: GameRow): RankedGame {
  const { mode, stage, day, subtract, divide, last, start, first } = row;
  const rules = { subtract, divide, last };
  return withState({ id: Number(row.id), mode, stage, day, rules, start, first }, row);
}

/** Turns a row into a game with its date. */
export function toDatedGame(row: GameRow): DatedGame {
  return { ...toGame(row), date: dayOf(row.finishedAt ?? row.startedAt) };
}
