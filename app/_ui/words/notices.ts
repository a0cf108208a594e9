import type { Messages } from "next-intl";
import { explain } from "./explain";
import type { Translate } from "./words";

/** The name of a notice that an action can show on a page. Two refusals also serve as notices. */
export type NoticeName = keyof Messages["notices"] | "too-many-unfinished" | "new-day";

/** Gives what a notice says. */
export function describeNotice(t: Translate, notice: NoticeName): string {
  if (notice === "too-many-unfinished" || notice === "new-day") {
    return explain(t, { refusal: notice });
  }
  return t(`notices.${notice}`);
}
