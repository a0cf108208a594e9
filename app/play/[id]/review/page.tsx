import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { againstComputer } from "../../../_components/board/seats";
import { Review } from "../../../_components/review";
import { requireOwnGame, type GameProps } from "../own-game";

/** The page's title. */
export const metadata: Metadata = { title: "Review" };

/** The review of a ranked game. An unfinished one has none, and leads back to its board. */
export default async function RankedReviewPage(props: GameProps): Promise<ReactNode> {
  const { player, game } = await requireOwnGame(props, "/review");
  const board = `/play/${game.id}`;
  if (!game.outcome) redirect(board);
  const played = { game, outcome: game.outcome, chose: game.mode !== "classic" };
  return <Review played={played} seats={againstComputer(player.name)} board={board} />;
}
