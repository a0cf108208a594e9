import { MARK, markT, misere, type Rules } from "@/lib/game/rules";

/** A named set of rules, and how many heaps it is played on. */
export type Preset = { label: string; rules: Rules; heaps: number };

/** The games on offer with one press. */
export const PRESETS: Preset[] = [
  { label: "Classic MARK", rules: MARK, heaps: 1 },
  { label: "Reverse (misère)", rules: misere(MARK), heaps: 1 },
  { label: "Thirds (MARK-3)", rules: markT(3), heaps: 1 },
  { label: "Quarters (MARK-4)", rules: markT(4), heaps: 1 },
  { label: "Several heaps", rules: MARK, heaps: 3 },
];
