import type { Group, Option } from "@/app/_ui/choices";
import { PRESET_NAMES } from "@/lib/game/presets";
import { DIVISORS, SUBTRACTIONS } from "@/lib/game/rules";
import { PRESET_LABELS } from "./presets";

/** The choices that make up any rules, under the names that a practice link gives them. */
export const RULE_GROUPS: Group[] = [
  { legend: "Subtract", name: "subtract", options: SUBTRACTIONS.map(numberOption), several: true },
  { legend: "Divide by", name: "divide", options: DIVISORS.map(numberOption) },
  {
    legend: "The last move",
    name: "last",
    options: [
      { value: "wins", label: "Wins" },
      { value: "loses", label: "Loses: reverse (misère)" },
    ],
  },
];

/** The presets, as choices. */
export const PRESET_OPTIONS: Option[] = PRESET_NAMES.map((value) => ({
  value,
  label: PRESET_LABELS[value],
}));

/** Makes a choice that is labelled with its own number. */
export function numberOption(number: number): Option {
  return { value: String(number), label: String(number) };
}
