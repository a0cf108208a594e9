import { notFound } from "next/navigation";
import { parseId } from "@/lib/query";
import type { Viewer } from "@/lib/server/account/viewer";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { findGameOf, type GameInContext } from "@/lib/server/ranked/history";

/** The props of a page about one game. */
export type GameProps = { params: Promise<{ id: string }> };

/** Loads the signed-in player's game. Someone else's game is a 404, the same as a missing one. */
export async function requireOwnGame(
  { params }: GameProps,
  subpage: string = "",
): Promise<GameInContext & { player: Viewer }> {
  const id = parseId((await params).id) ?? notFound();
  const player = await requireViewer(`/play/${id}${subpage}`);
  const found = await findGameOf(context().db, player.id, id);
  if (!found) notFound();
  return { player, ...found };
}
