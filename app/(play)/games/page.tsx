import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { DuelList } from "@/app/_features/duels/duel-list";
import { FollowDuels } from "@/app/_features/duels/follow-duels";
import { GameList } from "@/app/_features/ranked/game-list";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Pager } from "@/app/_ui/pager";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { finishedDuels, openDuels } from "@/lib/server/duels/lists";
import type { Page } from "@/lib/server/paging";
import { finishedGames } from "@/lib/server/ranked/history";
import { unfinishedGames } from "@/lib/server/ranked/store";

export const generateMetadata: PageMetadata = titled("ranked.games.tabTitle");

const NO_PAGE: Page<never> = { items: [], older: null };

/** The player's games: unfinished ones first, then finished ones a page at a time. */
export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const query = await readQuery(props);
  const gamesBefore = parseId(query.before);
  const duelsBefore = parseId(query.duels);
  const player = await requireViewer(gamesBefore ? `/games?before=${gamesBefore}` : "/games");
  const { db, now } = context();
  // A later page continues either the finished duels or the finished games, and shows nothing else.
  const isFirstPage = !gamesBefore && !duelsBefore;
  const [open, unfinished, duels, games] = await Promise.all([
    isFirstPage ? openDuels(db, player.id, now()) : [],
    isFirstPage ? unfinishedGames(db, player.id) : [],
    gamesBefore ? NO_PAGE : finishedDuels(db, player.id, now(), duelsBefore),
    duelsBefore ? NO_PAGE : finishedGames(db, player.id, gamesBefore),
  ]);
  const isEmpty = [open, unfinished, duels.items, games.items].every(({ length }) => length === 0);
  return (
    <div className="page">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1>{t("ranked.games.title")}</h1>
        <PlayButton request={{ mode: "classic" }} />
      </div>
      <DuelList title={t("ranked.games.duels.title")} duels={open} />
      <FollowDuels duels={open} />
      <GameList title={t("ranked.games.unfinished")} games={unfinished} />
      <DuelList title={t("ranked.games.duels.finished")} duels={duels.items} />
      <Pager
        label={t("ranked.games.duels.pagerLabel")}
        next={
          duels.older
            ? [{ text: t("ranked.games.duels.older"), href: `/games?duels=${duels.older}` }]
            : []
        }
      />
      <GameList title={t("ranked.games.finished")} games={games.items} />
      {isEmpty && !duels.older && (
        <p className="card text-center text-muted">{t("ranked.games.empty")}</p>
      )}
      <Pager
        previous={isFirstPage ? [] : [{ text: t("ranked.games.latest"), href: "/games" }]}
        next={
          games.older
            ? [{ text: t("ranked.games.older"), href: `/games?before=${games.older}` }]
            : []
        }
      />
    </div>
  );
}
