import type { PageLink } from "@/app/_ui/pager";
import type { Translate } from "@/app/_ui/words/words";
import { formatCursor } from "@/lib/scores/cursor";
import type { Leaderboard } from "@/lib/scores/leaderboards";
import type { StandingsPage } from "@/lib/server/scores/leaderboard";

/** Links to the top of a leaderboard and to the page before this one, if there is one. */
export function linksBack(t: Translate, tab: Leaderboard, { previous }: StandingsPage): PageLink[] {
  if (!previous) return [];
  const top = `/leaderboard?board=${tab}`;
  return [
    { text: t("scores.page.pager.top"), href: top },
    { text: t("scores.page.pager.previous"), href: `${top}&before=${formatCursor(previous)}` },
  ];
}

/** Links to the page after this one, if there is one. */
export function linksOn(t: Translate, tab: Leaderboard, { next }: StandingsPage): PageLink[] {
  if (!next) return [];
  return [
    {
      text: t("scores.page.pager.next"),
      href: `/leaderboard?board=${tab}&after=${formatCursor(next)}`,
    },
  ];
}
