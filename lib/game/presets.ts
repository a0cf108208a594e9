import { MARK, markT, misere, type Rules } from "./rules";

/** The name of a ready-made choice of rules and heaps. */
export type Preset = keyof typeof PRESETS;

/** Each preset's rules, and how many heaps it is played on. */
export const PRESETS = {
  classic: { rules: MARK, heaps: 1 },
  reverse: { rules: misere(MARK), heaps: 1 },
  thirds: { rules: markT(3), heaps: 1 },
  quarters: { rules: markT(4), heaps: 1 },
  heaps: { rules: MARK, heaps: 3 },
} satisfies Record<string, { rules: Rules; heaps: number }>;

/** The presets' names, in the order offered. */
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
