import { FORMER_PLAYER } from "@/app/_board/seats";
import type { Role } from "@/lib/duel/duel";
import type { Tournament } from "@/lib/server/classes/tournaments/store";
import type { TournamentReport } from "@/lib/server/classes/tournaments/views";

/** Names the stage that a tournament has reached. */
export function titleRound({ open, round }: Tournament): string {
  if (!open) return "Tournament over";
  return round === 0 ? "Tournament" : `Tournament, round ${round}`;
}

/** Says how many are ready or, once a round has begun, how many of its matches are finished. */
export function describeRound({ round, ready, matches }: TournamentReport): string {
  if (round === 0) return `${ready.length} ready`;
  const latest = matches.filter((match) => match.round === round);
  const finished = latest.filter(({ over }) => over).length;
  return latest.length === 1
    ? `${finished} of 1 match finished`
    : `${finished} of ${latest.length} matches finished`;
}

/** Names a side of a match that has no name in the class. */
export function nameOfEmptySeat(role: Role, computer: boolean): string {
  return computer && role === "friend" ? "Computer" : FORMER_PLAYER;
}
