import type { StandIn } from "@/app/_features/board/seats";
import type { Translate } from "@/app/_ui/words/words";
import type { Role } from "@/lib/duel/duel";
import type { Tournament } from "@/lib/server/classes/tournaments/store";
import type { TournamentReport } from "@/lib/server/classes/tournaments/views";

/** Names the stage that a tournament has reached. */
export function titleRound(t: Translate, { open, round }: Tournament): string {
  if (!open) return t("tournaments.status.overTitle");
  return round === 0
    ? t("ui.activities.tournament")
    : t("tournaments.status.roundTitle", { round });
}

/** Says how many are ready or, once a round has begun, how many of its matches are finished. */
export function describeRound(t: Translate, { round, ready, matches }: TournamentReport): string {
  if (round === 0) return t("tournaments.status.readyCount", { ready: ready.length });
  const latest = matches.filter((match) => match.round === round);
  const finished = latest.filter(({ over }) => over).length;
  return t("tournaments.status.matchesFinished", { finished, matches: latest.length });
}

/** Says who is at a side with no member: the computer, or someone who has left the class. */
export function standInAt(role: Role, computer: boolean): StandIn {
  return computer && role === "friend" ? "computer" : "former";
}
