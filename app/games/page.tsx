import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DuelList } from "@/app/_duels/duel-list";
import { GameList } from "@/app/_modes/game-list";
import { PlayButton } from "@/app/_modes/play-button";
import { Notice } from "@/app/_ui/notice";
import { Pager } from "@/app/_ui/pager";
import { explain } from "@/app/_words/explain";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { finishedDuels, openDuels } from "@/lib/server/duels/lists";
import { finishedGames } from "@/lib/server/games/history";
import { unfinishedGames } from "@/lib/server/games/store";

export const metadata: Metadata = { title: "Your games" };

/** The player's games: unfinished ones first, then finished ones a page at a time. */
export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const [before, duelsBefore] = [parseId(query.before), parseId(query.duels)];
  const player = await requireViewer(before ? `/games?before=${before}` : "/games");
  const [{ db, now }, first] = [context(), !before && !duelsBefore];
  const [open, unfinished, over, finished] = await Promise.all([
    first ? openDuels(db, player.id, now()) : [],
    first ? unfinishedGames(db, player.id) : [],
    before ? null : finishedDuels(db, player.id, now(), duelsBefore),
    duelsBefore ? null : finishedGames(db, player.id, before),
  ]);
  const [duels, games] = [over?.duels ?? [], finished?.games ?? []];
  return (
    <div className="page">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1>Your games</h1>
        <PlayButton request={{ mode: "classic" }} />
      </div>
      {"full" in query && <Notice>{explain({ refusal: "too-many-unfinished" })}</Notice>}
      <DuelList title="Duels" duels={open} />
      <GameList title="Unfinished" games={unfinished} />
      <DuelList title="Finished duels" duels={duels} />
      <Pager
        label="Pages of duels"
        next={over?.older ? { "Older duels": `/games?duels=${over.older}` } : null}
      />
      <GameList title="Finished" games={games} />
      {unfinished.length + games.length + open.length + duels.length === 0 && (
        <p className="card text-center text-muted">
          No games here yet. Each one is saved move by move, to resume on any device.
        </p>
      )}
      <Pager
        previous={first ? null : { "Latest games": "/games" }}
        next={finished?.older ? { "Older games": `/games?before=${finished.older}` } : null}
      />
    </div>
  );
}
