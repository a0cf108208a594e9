"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CopyButton } from "@/app/_ui/copy-button";
import type { Translate } from "@/app/_ui/words/words";
import type { Day } from "@/lib/calendar";
import type { Outcome } from "@/lib/game/game";
import { GAMES_A_DAY } from "@/lib/modes/daily-games";
import { range } from "@/lib/range";
import type { StartedGame } from "./marks";

const EMOJI: Record<Outcome | "open", string> = {
  won: "✅",
  lost: "❌",
  resigned: "❌",
  open: "⬜",
};

/** A day, its games, and whether this is the page's main button. */
type ShareProps = { day: Day; games: StartedGame[]; main?: boolean };

/** Shares the day's result. */
export function ShareButton({ day, games, main }: ShareProps): ReactNode {
  const t = useTranslations();
  const outcomes = games.map(({ outcome }) => outcome);
  return (
    <CopyButton
      share
      label={t("ui.actions.share")}
      buttonClass={main ? "button primary min-w-32" : "button"}
      text={(origin) => shareText(t, day, outcomes, origin)}
    />
  );
}

/** Writes a day's result to share: the date, five marks and the link, but no start or move. */
export function shareText(
  t: Translate,
  day: Day,
  outcomes: (Outcome | null)[],
  origin: string,
): string {
  const marks = range(0, GAMES_A_DAY - 1).map((index) => EMOJI[outcomes[index] ?? "open"]);
  return `${t("ranked.marks.shareText", { day })}\n${marks.join("")}\n${origin}/daily`;
}
