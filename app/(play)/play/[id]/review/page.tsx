import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Review } from "@/app/_features/board/review/review";
import { againstComputer } from "@/app/_features/board/seats";
import { requireOwnGame, type GameProps } from "@/app/_features/ranked/own-game";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { playedOf } from "@/lib/modes/modes";
import { parseId, readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("ui.actions.review");

/** The review of a ranked game. An unfinished one has none, and leads back to its board. */
export default async function RankedReviewPage(props: GameProps & QueryProps): Promise<ReactNode> {
  const { player, game } = await requireOwnGame(props, "/review");
  const board = `/play/${game.id}`;
  const played = playedOf(game) ?? redirect(board);
  const until = parseId((await readQuery(props)).until);
  return (
    <Review
      played={played}
      seats={againstComputer(player)}
      board={board}
      self={`${board}/review`}
      until={until}
    />
  );
}
