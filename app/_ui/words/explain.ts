import {
  MAX_CLASS_NAME,
  MAX_CLASSES,
  MAX_CONTESTS,
  MAX_DUE_DAYS,
  MAX_LIST_COLUMNS,
  MAX_LIST_LENGTH,
  MAX_LIST_LINES,
  MAX_PUPILS,
  MAX_ROUNDS,
  MAX_TASKS,
  MAX_TEACHERS,
  MAX_TOURNAMENTS,
} from "@/lib/classes/limits";
import { MAX_OPEN_DUELS } from "@/lib/duel/limits";
import { MAX_UNFINISHED, MAX_WINS } from "@/lib/modes/limits";
import type { Refusal } from "@/lib/refusal";
import type { Translate } from "./words";

/** The limits that refusal messages can quote, passed to each as its arguments. */
const LIMITS = {
  className: MAX_CLASS_NAME,
  classes: MAX_CLASSES,
  contests: MAX_CONTESTS,
  dueDays: MAX_DUE_DAYS,
  listColumns: MAX_LIST_COLUMNS,
  listLength: MAX_LIST_LENGTH,
  listLines: MAX_LIST_LINES,
  openDuels: MAX_OPEN_DUELS,
  pupils: MAX_PUPILS,
  rounds: MAX_ROUNDS,
  tasks: MAX_TASKS,
  teachers: MAX_TEACHERS,
  tournaments: MAX_TOURNAMENTS,
  unfinishedGames: MAX_UNFINISHED,
  wins: MAX_WINS,
};

/** Turns a refusal into sentences. */
export function explain(t: Translate, { refusal, waitSeconds }: Refusal): string {
  const reason = t(`refusals.${refusal}`, LIMITS);
  return waitSeconds ? `${reason} ${adviseWait(t, waitSeconds)}` : reason;
}

/** Says how long to wait, in seconds or, rounding up, in minutes. */
function adviseWait(t: Translate, seconds: number): string {
  if (seconds < 60) return t("ui.reply.waitSeconds", { seconds });
  return t("ui.reply.waitMinutes", { minutes: Math.ceil(seconds / 60) });
}
