import type { Translate } from "./words";

/** Gives a name as it is shown. A guest's is made up, in a form that nobody may choose, and so is translated. */
export function showName(t: Translate, name: string): string {
  const number = /^Guest (\d+)$/.exec(name)?.[1];
  return number ? t("ui.names.guest", { number }) : name;
}
