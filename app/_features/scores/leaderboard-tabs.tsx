import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import type { Query } from "@/lib/query";
import { LEADERBOARDS, type Leaderboard } from "@/lib/scores/leaderboards";

/** Reads which leaderboard a link asks for. */
export function chosenLeaderboard({ board }: Query): Leaderboard {
  const asked = String(board).trim().toLowerCase();
  return LEADERBOARDS.find((name) => name === asked) ?? "classic";
}

/** The page that the tabs lead to, the tab that is showing, and any parameters to add. */
type Props = { page: string; current?: Leaderboard; extra?: string };

/** The tabs that switch leaderboards. Each is a link to `page` with a `?board=` parameter. */
export function LeaderboardTabs({ page, current, extra = "" }: Props): ReactNode {
  const t = useTranslations();
  return (
    <nav aria-label={t("scores.tabs.label")} className="tabs">
      {LEADERBOARDS.map((name) => (
        <Link
          key={name}
          href={`${page}?board=${name}${extra}`}
          scroll={false}
          aria-current={name === current ? "page" : undefined}
        >
          {t(`scores.tabs.names.${name}`)}
        </Link>
      ))}
    </nav>
  );
}
