import type { GameState } from "@/lib/ranking/ranked-game";
import { isRefusal, type Refusal } from "@/lib/refusal";
import type { FinishingTurn, StoredTurn, TurnReply } from "@/lib/server/games/turn";

/** A reply to a turn, with the `kind` by which a tab opened under version 0.2 tells replies apart. */
export type ReleasedTurnReply =
  | ({ kind: "continued" } & StoredTurn)
  | ({ kind: "ended" } & FinishingTurn)
  | ({ kind: "rejected"; progress: GameState } & Refusal)
  | ({ kind: "failed" } & Refusal);

/** Adds `kind` to a reply. Today's pages don't read it. */
export function withKind(reply: TurnReply): ReleasedTurnReply {
  if (isRefusal(reply)) {
    const { progress } = reply;
    return progress ? { kind: "rejected", ...reply, progress } : { kind: "failed", ...reply };
  }
  return "report" in reply ? { kind: "ended", ...reply } : { kind: "continued", ...reply };
}
