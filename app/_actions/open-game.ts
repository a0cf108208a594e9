import { redirect } from "next/navigation";
import { leadingTo, NEW_GAME } from "@/lib/accounts/destination";
import { isRefusal, refuse, type Refusal, type RefusalName } from "@/lib/refusal";
import type { Pass } from "@/lib/server/accounts/players";
import { context } from "@/lib/server/context";
import { startGame, type StartRequest } from "@/lib/server/games/start";

/** The page that explains each of these refusals, and shows what to do instead. */
const EXPLAINED_AT: Partial<Record<RefusalName, string>> = {
  "too-many-unfinished": "/games?full",
  "ladder-complete": "/ladder",
  "day-complete": "/daily",
  "new-day": "/daily?changed",
};

/** Starts or reopens a game and goes to its board. Returns only a refusal that no page explains. */
export async function openGame(pass: Pass | null, request: StartRequest): Promise<Refusal> {
  const game = pass ? await startGame(context(), pass, request) : refuse("signed-out");
  if (!isRefusal(game)) redirect(`/play/${game.id}`);
  if (game.refusal === "signed-out") {
    redirect(leadingTo("/sign-up", request.mode === "classic" ? NEW_GAME : `/${request.mode}`));
  }
  const page = EXPLAINED_AT[game.refusal];
  return page ? redirect(page) : game;
}
