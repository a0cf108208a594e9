"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CopyButton } from "@/app/_ui/copy-button";
import type { Translate } from "@/app/_ui/words/words";
import type { Day } from "@/lib/calendar";
import type { Outcome } from "@/lib/game/game";
import { GAMES_A_DAY, isDayOfTiles } from "@/lib/modes/daily-games";
import { range } from "@/lib/range";
import type { StartedGame } from "./marks";

const EMOJI: Record<Outcome | "open", string> = {
  won: "✅",
  lost: "❌",
  resigned: "❌",
  open: "⬜",
};

// After a digit, this makes it an emoji as wide as the marks.
const KEYCAP: string = "\ufe0f\u20e3";

/** A day, its games, whether it is over, and whether this is the page's main button. */
type ShareProps = { day: Day; games: StartedGame[]; isPast?: boolean; main?: boolean };

/** Shares the day's result. */
export function ShareButton({ day, games, isPast, main }: ShareProps): ReactNode {
  const t = useTranslations();
  const outcomes = games.map(({ outcome }) => outcome);
  const path = isPast ? `/daily?day=${day}` : "/daily";
  return (
    <CopyButton
      share
      label={t("ui.actions.share")}
      buttonClass={main ? "button primary min-w-32" : "button"}
      text={(origin) => shareText(t, day, outcomes, origin + path)}
    />
  );
}

/** Writes a day's result to share: the date, five marks with any grades, and the link, but no start or move. */
export function shareText(
  t: Translate,
  day: Day,
  outcomes: (Outcome | null)[],
  link: string,
): string {
  const numbers = range(1, GAMES_A_DAY);
  const grades = numbers.map((grade) => `${grade}${KEYCAP}`).join("");
  const marks = numbers.map((number) => EMOJI[outcomes[number - 1] ?? "open"]).join("");
  const rows = isDayOfTiles(day) ? [grades, marks] : [marks];
  return [t("ranked.marks.shareText", { day }), ...rows, link].join("\n");
}
