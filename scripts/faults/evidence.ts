import { winsOf } from "../../lib/duel/duel";
import { sumOf } from "../../lib/lists";
import { countStatesShown, type Ledger } from "./ledger";

const MIN_TURNS: number = 50;
const MIN_STATES_OF_A_DUEL: number = 3;

/**
 * Lists the kinds of play that the server has not yet confirmed often enough for a meaningful
 * audit.
 */
export function tooFew({ bots, pairs, pupils, colleague, lesson }: Ledger): string[] {
  const turns = bots.flatMap(({ acks }) => acks);
  const runs = bots.filter(({ leaving }) => !leaving).flatMap((bot) => bot.runs);
  const lacking: string[] = [];
  if (turns.length < MIN_TURNS) lacking.push("turns");
  if (!runs.some(({ ruling }) => ruling !== "contest")) lacking.push("sprints");
  if (!runs.some(({ ruling }) => ruling === "contest")) lacking.push("contest runs");
  if (pairs.some((pair) => countStatesShown(pair) < MIN_STATES_OF_A_DUEL)) {
    lacking.push("states of duels");
  }
  if (!pupils.some(({ deadCards }) => deadCards.length > 0)) lacking.push("new cards");
  if (!pupils.some(({ bot }) => bot.leaving === "confirmed")) lacking.push("removals of pupils");
  if (colleague.changes < 2) lacking.push("changes of teachers");
  if (!lesson.shown.some(({ duel, role }) => winsOf(duel, role) > 0)) lacking.push("points");
  if (!lesson.pupils.some(({ acks }) => acks.length > 0)) lacking.push("turns in a task");
  return lacking;
}

/** Counts the turns that the server has confirmed, in ranked games and duels, each once however often it was sent. */
export function countTurns({ bots, pairs, lesson }: Ledger): number {
  const acks = [...bots, ...lesson.pupils].flatMap((bot) => bot.acks);
  const ranked = new Set(acks.map(({ gameId, against }) => `${gameId} ${against}`));
  return ranked.size + sumOf(pairs.map(countStatesShown));
}
