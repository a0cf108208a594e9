import { describePosition, symbolOf } from "@/app/_features/board/words/phrases";
import type { Translate } from "@/app/_ui/words/words";
import { judge } from "@/lib/game/review";
import type { Side } from "@/lib/game/side";
import { bestMove, winningChoices } from "@/lib/game/solver";
import type { Practice } from "@/lib/practice/link";
import { lastChosenMove } from "@/lib/wall/wall";

/** Who plays a side on the wall. */
export type Party = "first" | "second" | "class" | "computer";

/** Says who plays a side. */
export function partyOf({ rival }: Practice, side: Side): Party {
  if (rival === "friend") return side === "player" ? "first" : "second";
  return side === "player" ? "class" : "computer";
}

/** Names whoever plays a side. */
export function nameSide(t: Translate, game: Practice, side: Side): string {
  return t(`wall.parties.${partyOf(game, side)}`);
}

/** Judges the latest move that people chose or, before any, the choice of who starts. */
export function describeVerdict(t: Translate, game: Practice): string {
  const ply = lastChosenMove(game);
  if (!ply) {
    const playerCanWin = winningChoices(game).some((first) => first === game.first);
    return t("wall.verdict.start", { party: partyOf(game, playerCanWin ? "player" : "opponent") });
  }
  const judgement = judge(ply);
  const best = judgement === "threw" ? bestMove(ply.before) : null;
  const { move, from, to } = best ?? ply;
  const played = `${symbolOf(t, game.rules, move.step)} → ${to.join(" ")}`;
  return t(`wall.verdict.${judgement}`, {
    at: describePosition(t, from),
    move: `\u2066${played}\u2069`,
  });
}
