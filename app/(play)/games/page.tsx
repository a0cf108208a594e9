import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { DuelList } from "@/app/_features/duels/duel-list";
import { GameList } from "@/app/_features/ranked/game-list";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { withMessages } from "@/app/_shell/language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Pager } from "@/app/_ui/pager";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { finishedDuels, openDuels } from "@/lib/server/duels/lists";
import type { Page } from "@/lib/server/paging";
import { finishedGames } from "@/lib/server/ranked/history";
import { unfinishedGames } from "@/lib/server/ranked/store";

export const generateMetadata: PageMetadata = titled("titles.yourGames");

const NO_PAGE: Page<never> = { items: [], older: null };

export default withMessages(GamesPage, []);

/** The player's games: unfinished ones first, then finished ones a page at a time. */
async function GamesPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const query = await readQuery(props);
  const gamesBefore = parseId(query.before);
  const duelsBefore = parseId(query.duels);
  const player = await requireViewer(gamesBefore ? `/games?before=${gamesBefore}` : "/games");
  const { db, now } = context();
  // A later page goes on with one of the two long lists, and shows nothing else.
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
        <h1>{t("gameList.yourGames")}</h1>
        <PlayButton request={{ mode: "classic" }} />
      </div>
      <DuelList title={t("gameList.duels")} duels={open} />
      <GameList title={t("gameList.unfinished")} games={unfinished} />
      <DuelList title={t("gameList.finishedDuels")} duels={duels.items} />
      <Pager
        label={t("gameList.pagesOfDuels")}
        next={
          duels.older
            ? [{ text: t("gameList.olderDuels"), href: `/games?duels=${duels.older}` }]
            : []
        }
      />
      <GameList title={t("gameList.finished")} games={games.items} />
      {isEmpty && !duels.older && (
        <p className="card text-center text-muted">{t("gameList.noGamesHereYet")}</p>
      )}
      <Pager
        previous={isFirstPage ? [] : [{ text: t("gameList.latestGames"), href: "/games" }]}
        next={
          games.older
            ? [{ text: t("gameList.olderGames"), href: `/games?before=${games.older}` }]
            : []
        }
      />
    </div>
  );
}
