import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DuelList } from "@/app/_duels/duel-list";
import { GameList } from "@/app/_modes/game-list";
import { PlayButton } from "@/app/_modes/play-button";
import { Pager } from "@/app/_ui/pager";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { finishedDuels, openDuels } from "@/lib/server/duels/lists";
import { finishedGames } from "@/lib/server/games/history";
import { unfinishedGames } from "@/lib/server/games/store";
import type { Page } from "@/lib/server/paging";

export const metadata: Metadata = { title: "Your games" };

const NO_PAGE: Page<never> = { items: [], older: null };

/** The player's games: unfinished ones first, then finished ones a page at a time. */
export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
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
        <h1>Your games</h1>
        <PlayButton request={{ mode: "classic" }} />
      </div>
      <DuelList title="Duels" duels={open} />
      <GameList title="Unfinished" games={unfinished} />
      <DuelList title="Finished duels" duels={duels.items} />
      <Pager
        label="Pages of duels"
        next={duels.older ? [{ text: "Older duels", href: `/games?duels=${duels.older}` }] : []}
      />
      <GameList title="Finished" games={games.items} />
      {isEmpty && !duels.older && (
        <p className="card text-center text-muted">
          No games here yet. Each one is saved move by move, to resume on any device.
        </p>
      )}
      <Pager
        previous={isFirstPage ? [] : [{ text: "Latest games", href: "/games" }]}
        next={games.older ? [{ text: "Older games", href: `/games?before=${games.older}` }] : []}
      />
    </div>
  );
}
