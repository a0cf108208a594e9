import type { Group, Option } from "@/app/_ui/choices";
import type { Translate } from "@/app/_ui/words/words";
import { isFixedPreset, PRESET_NAMES, PRESETS, type Preset } from "@/lib/game/presets";
import { DIVISORS, SUBTRACTIONS } from "@/lib/game/rules";

/**
 * Gives the form's option groups for the rules. Their names are a practice link's query parameters.
 */
export function ruleGroups(t: Translate): Group[] {
  const endings = [
    { value: "wins", label: t("board.ruleFields.lastWins") },
    { value: "loses", label: t("board.ruleFields.lastLoses") },
  ];
  return [
    {
      legend: t("board.ruleFields.subtract"),
      name: "subtract",
      options: SUBTRACTIONS.map(numberOption),
      several: true,
    },
    { legend: t("board.ruleFields.divide"), name: "divide", options: DIVISORS.map(numberOption) },
    { legend: t("board.ruleFields.lastMove"), name: "last", options: endings },
  ];
}

/** Gives the presets as form options. */
export function presetOptions(t: Translate): Option[] {
  return PRESET_NAMES.map((value) => ({ value, label: namePreset(t, value) }));
}

/** Gives a preset's name. */
export function namePreset(t: Translate, preset: Preset): string {
  if (isFixedPreset(preset)) return t(`board.presets.${preset}`);
  return t("board.rules.tiles.nameWithGrade", PRESETS[preset]);
}

/** Makes a form option whose value and label are both the number. */
export function numberOption(number: number): Option {
  return { value: String(number), label: String(number) };
}
