import { timingSafeEqual } from "node:crypto";
import type { Receipt } from "../../refusal";
import { keyedHash, type Context } from "../context";

/** What the browser sends at the end of a run, with the receipt for an earlier try. It never sends a score. */
export type Submission = { id: number; answers: string; receipt?: Receipt };

/**
 * Gives the receipt for when a player's answers first reached the app: the one that came with them
 * if it is valid and earlier, or else a new one. It needs no database.
 */
export function earliestReceipt(ctx: Context, playerId: number, submission: Submission): Receipt {
  const fresh = signReceipt(ctx, playerId, submission, ctx.now().getTime());
  const shown = submission.receipt;
  if (!shown || shown.arrivedAt > fresh.arrivedAt) return fresh;
  const expected = signReceipt(ctx, playerId, submission, shown.arrivedAt);
  return isSameText(shown.signature, expected.signature) ? expected : fresh;
}

/** Makes a signed receipt of the time at which a player's answers to a run arrived. */
function signReceipt(
  ctx: Context,
  playerId: number,
  { id, answers }: Submission,
  arrivedAt: number,
): Receipt {
  return { arrivedAt, signature: keyedHash(ctx, "receipt", id, playerId, answers, arrivedAt) };
}

/** Compares two strings in constant time, so that timing doesn't reveal how much of them matches. */
function isSameText(one: string, other: string): boolean {
  const oneBytes = Buffer.from(one);
  const otherBytes = Buffer.from(other);
  return oneBytes.length === otherBytes.length && timingSafeEqual(oneBytes, otherBytes);
}
