import { isDeepStrictEqual } from "node:util";
import { applyRequest, countFinished, type DuelRequest } from "../../duel/duel";
import { advanceMatch } from "../../duel/match";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { refuseMissing } from "../account/players";
import type { Session } from "../account/session";
import type { Context } from "../context";
import { saveFinish } from "./finish";
import { findOwnDuel, saveDuel, type OwnDuel } from "./store";

/** The reply to a duel request: the current duel. A refusal includes it too, for its own players. */
export type DuelReply = { own: OwnDuel } | (Refusal & { own?: OwnDuel });

/**
 * Applies a player's request with one read and one compare-and-set write. If the other player wrote
 * first, it retries.
 */
export async function actInDuel(
  ctx: Context,
  session: Session,
  token: string,
  request: DuelRequest,
): Promise<DuelReply> {
  const own = await findOwnDuel(ctx.db, session, token, ctx.now());
  if (!own) return refuseMissing(ctx.db, session);
  if (own.version === 0) return { ...refuse("stale"), own };
  if (own.other === null && !own.duel.match?.computer) return { ...refuse("duel-over"), own };
  const asked = applyRequest(own.duel, own.role, request, ctx.random);
  if (isRefusal(asked)) return { ...asked, own };
  const duel = advanceMatch(asked, ctx.random);
  // A repeated request changes nothing. Writing it would raise the version, and force the other
  // player's request to retry.
  if (isDeepStrictEqual(duel, own.duel)) return { own };
  const finishesGame = countFinished(duel) > countFinished(own.duel);
  const saved = finishesGame
    ? await saveFinish(ctx.db, own, duel, ctx.now())
    : await saveDuel(ctx.db, own, duel, { playedAt: ctx.now() });
  if (!saved) return actInDuel(ctx, session, token, request);
  return { own: { ...own, duel, version: own.version + 1 } };
}
