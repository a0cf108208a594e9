import { isTiles, type FixedRules, type Rules } from "../../game/rules";
import { formatHands, parseHands } from "../../game/tiles/hand";
import { withState, type RankedGame } from "../../modes/ranked-game";
import type { Game as GameRow } from "../database/generated/client";

/** A game, with the ISO time at which it ended or, if it is unfinished, began. */
export type DatedGame = RankedGame & { moment: string };

/** What a row for tiles holds in the columns of fixed rules. */
export const NO_FIXED_RULES: FixedRules = { subtract: [], divide: 0, last: "wins" };

/** Gives the columns that store a game's rules. */
export function columnsOfRules(rules: Rules): FixedRules & { hands?: string } {
  return isTiles(rules) ? { ...NO_FIXED_RULES, hands: formatHands(rules.hands) } : rules;
}

/** Turns a row into a game. */
export function toGame(row: GameRow): RankedGame {
  const { mode, stage, day, subtract, divide, last, hands, start, first } = row;
  const rules = hands ? parseHands(hands) : { subtract, divide, last };
  return withState({ id: Number(row.id), mode, stage, day, rules, start, first }, row);
}

/** Turns a row into a game with its date. */
export function toDatedGame(row: GameRow): DatedGame {
  const moment = row.finishedAt ?? row.startedAt;
  return { ...toGame(row), moment: moment.toISOString() };
}
