import type { Result } from "@/lib/ranking/ranked-game";

/** Names a ranked game by its place in its mode. */
export function titleOf({ mode, stage, day }: Result): string {
  if (mode === "daily") return `Daily ${day}, game ${stage}`;
  return mode === "ladder" ? `Ladder, level ${stage}` : "Classic";
}
