import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { listDuels } from "@/lib/server/duels/store";
import { finishedGames } from "@/lib/server/games/history";
import { unfinishedGames } from "@/lib/server/games/store";
import { explain } from "@/app/_words/explain";
import { DuelList } from "../_components/duel-list";
import { GameList } from "../_components/game-list";
import { Notice } from "../_components/notice";
import { PageLinks } from "../_components/page-links";
import { PlayButton } from "../_components/play-button";
import { parseId, readQuery, type QueryProps } from "../_components/query";

export const metadata: Metadata = { title: "Your games" };

/** The player's games: unfinished ones first, then finished ones a page at a time. */
export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const before = parseId(query.before);
  const player = await requireViewer(before ? `/games?before=${before}` : "/games");
  const { db, now } = context();
  const [open = [], over = []] = before
    ? []
    : await Promise.all([true, false].map((isOpen) => listDuels(db, player.id, isOpen, now())));
  const [unfinished, { games, older }] = await Promise.all([
    before ? [] : unfinishedGames(db, player.id),
    finishedGames(db, player.id, before),
  ]);
  return (
    <div className="page">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1>Your games</h1>
        <PlayButton request={{ mode: "classic" }} />
      </div>
      {"full" in query && <Notice>{explain({ refusal: "too-many-unfinished" })}</Notice>}
      <DuelList title="Duels" duels={open} />
      {unfinished.length > 0 && <GameList title="Unfinished" games={unfinished} />}
      <DuelList title="Latest finished duels" duels={over} />
      {games.length > 0 && <GameList title="Finished" games={games} />}
      {unfinished.length + games.length + open.length + over.length === 0 && (
        <p className="card text-center text-muted">
          No games here yet. Each one is saved move by move, to resume on any device.
        </p>
      )}
      <PageLinks
        previous={before ? { "Latest games": "/games" } : null}
        next={older ? { "Older games": `/games?before=${older}` } : null}
      />
    </div>
  );
}
