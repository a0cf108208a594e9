import type { Metadata } from "next";
import type { ReactNode } from "react";
import { leaderboardsOf } from "@/lib/ranking/modes";
import { context } from "@/lib/server/context";
import { readOwnRow } from "@/lib/server/standings/leaderboard";
import { requireOwnGame, type GameProps } from "./own-game";
import { RankedBoard } from "./ranked-board";

export const metadata: Metadata = { title: "Your game" };

/** A ranked game, new, resumed or finished. */
export default async function GamePage(props: GameProps): Promise<ReactNode> {
  const { player, game } = await requireOwnGame(props);
  const row = game.outcome && (await readOwnRow(context().db, leaderboardsOf(game)[0]!, player.id));
  const place = row ? { score: row.score, rank: row.rank } : undefined;
  return <RankedBoard key={game.id} stored={game} place={place} />;
}
