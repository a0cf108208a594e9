import type { Answer, Ruling } from "@/lib/sprint/run";
import type { Prospect } from "./prospect";

/** How each answer is shown, and its key. */
export const ANSWER_WORDS: Record<Answer, Record<"symbol" | "label" | "key", string>> = {
  1: { symbol: "−1", label: "Subtract 1", key: "-" },
  d: { symbol: "÷2", label: "Divide by 2", key: "/" },
  0: { symbol: "⚑", label: "It's lost", key: "0" },
};

/** Why a run was not ranked. */
export const UNRANKED: Record<Exclude<Ruling, "ranked" | "contest">, string> = {
  late: "This run isn't ranked: its answers arrived more than 15 seconds after its time was up.",
  fast: "This run isn't ranked: it had more than four answers a second.",
};

/** What became of a contest's run. */
export const CONTEST_RULINGS: Record<Exclude<Ruling, "ranked">, string> = {
  contest: "Your score is in the contest.",
  late: "Your answers arrived too late to count in the contest. Your teacher can still see your score.",
  fast: "This run doesn't count in the contest: it had more than four answers a second. Your teacher can still see your score.",
};

/** What can still become of a run that the server hasn't confirmed. */
export const PROSPECTS: Record<Prospect, string> = {
  received: "Your answers reached the server in time, but it can't store them yet.",
  open: "The server hasn't confirmed this run. To count, it must arrive within 15 seconds of its time being up.",
  overdue:
    "The server hasn't confirmed this run. Unless an earlier try got through, it is now too late to count.",
};

/** Why a player on another page is reminded of their run. */
export type ReminderKind = "in-play" | "unconfirmed" | "uncounted";

/** Each reminder, and its link to the run. */
export const REMINDERS: Record<ReminderKind, Record<"text" | "link", string>> = {
  "in-play": { text: "Your sprint's clock is still running.", link: "Carry on" },
  unconfirmed: { text: "The server hasn't confirmed your sprint.", link: "See the run" },
  uncounted: { text: "Your sprint didn't count.", link: "See why" },
};

/** Each reminder of a contest's run, and its link to the run. */
export const CONTEST_REMINDERS: typeof REMINDERS = {
  "in-play": { text: "Your contest run's clock is still running.", link: "Carry on" },
  unconfirmed: { text: "The server hasn't confirmed your contest run.", link: "See the run" },
  uncounted: { text: "Your contest run didn't count.", link: "See why" },
};
