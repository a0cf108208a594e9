import { MARK, markT, misere, type FixedRules } from "./rules";
import type { Grade } from "./tiles/grades";

/** Fixed rules and how many heaps they are played on, or a grade of tiles. */
export type Variant = { rules: FixedRules; heaps: number } | { grade: Grade };

/** The name of a ready-made variant. */
export type Preset = keyof typeof PRESETS;

/** The ready-made variants. Duels and tournaments store their names. */
export const PRESETS = {
  classic: { rules: MARK, heaps: 1 },
  reverse: { rules: misere(MARK), heaps: 1 },
  thirds: { rules: markT(3), heaps: 1 },
  quarters: { rules: markT(4), heaps: 1 },
  heaps: { rules: MARK, heaps: 3 },
  tiles1: { grade: 1 },
  tiles2: { grade: 2 },
  tiles3: { grade: 3 },
  tiles4: { grade: 4 },
  tiles5: { grade: 5 },
  tiles6: { grade: 6 },
} satisfies Record<string, Variant>;

/** The presets' names, in the order offered. */
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** Says whether a preset has fixed rules, and not tiles. */
export function isFixedPreset(preset: Preset): preset is Exclude<Preset, `tiles${Grade}`> {
  return "rules" in PRESETS[preset];
}

/** Finds the preset that a variant is, if it is one. */
export function presetOf(variant: Variant): Preset | undefined {
  return PRESET_NAMES.find((name) => keyOf(PRESETS[name]) === keyOf(variant));
}

/** Writes a variant as text, so that two can be compared. */
function keyOf(variant: Variant): string {
  if ("grade" in variant) return String(variant.grade);
  const { subtract, divide, last } = variant.rules;
  return [subtract, divide, last, variant.heaps].join("/");
}
