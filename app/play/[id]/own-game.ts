import { notFound } from "next/navigation";
import type { RankedGame } from "@/lib/ranking/ranked-game";
import type { Player } from "@/lib/server/accounts/players";
import { requirePlayer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findGame } from "@/lib/server/games/store";
import { parseId } from "../../_components/query";

/** The props of a page about one game. */
export type GameProps = { params: Promise<{ id: string }> };

/** Finds the signed-in player's game. Anyone else's looks the same as none at all. */
export async function requireOwnGame(
  { params }: GameProps,
  subpage: string = "",
): Promise<{ player: Player; game: RankedGame }> {
  const id = parseId((await params).id) ?? notFound();
  const player = await requirePlayer(`/play/${id}${subpage}`);
  return { player, game: (await findGame(context().db, player, id)) ?? notFound() };
}
