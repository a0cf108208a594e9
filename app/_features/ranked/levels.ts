import type { Messages } from "next-intl";
import type { Translate } from "@/app/_ui/words/words";

/** A level's number, from 1, as the catalogue's key. */
type LevelKey = keyof Messages["ranked"]["levels"];

/** Gives a level's name. */
export function nameLevel(t: Translate, level: number): string {
  return t(`ranked.levels.${String(level) as LevelKey}.name`);
}

/** Says what is new in a level. */
export function describeNovelty(t: Translate, level: number): string {
  return t(`ranked.levels.${String(level) as LevelKey}.novelty`);
}

/** Titles a level: "Level 2: The foothills". */
export function titleLevel(t: Translate, level: number): string {
  return t("ranked.titles.level", { level, name: nameLevel(t, level) });
}
