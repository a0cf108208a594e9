import type { Translate } from "./words";

/**
 * Returns a player's name for display. A guest's generated name, "Guest 1234", is translated. No
 * player can choose a name of that form.
 */
export function showName(t: Translate, name: string): string {
  const number = /^Guest (\d+)$/.exec(name)?.[1];
  return number ? t("ui.names.guest", { number }) : name;
}
