import { redirect } from "next/navigation";
import { isRefusal, refuse, type Refusal, type RefusalName } from "@/lib/refusal";
import type { Session } from "@/lib/server/accounts/session";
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
export async function openGame(session: Session | null, request: StartRequest): Promise<Refusal> {
  const game = session ? await startGame(context(), session, request) : refuse("signed-out");
  if (!isRefusal(game)) redirect(`/play/${game.id}`);
  const page = EXPLAINED_AT[game.refusal];
  return page ? redirect(page) : game;
}
