import type { Answer, Ruling } from "@/lib/sprint/run";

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
