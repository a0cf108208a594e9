import { TOP } from "../../../classes/limits";
import { hasEnded } from "../../../duel/duel";
import type { Context } from "../../context";
import type { Queries } from "../../database/client";
import { readDuels, seatedIn, toOwnDuel, type OwnDuel } from "../../duels/store";
import { pulseOf, type Pulse } from "../pulse";
import type { MemberRights } from "../rights";
import { findTournament, readField, type Tournament } from "./store";
import { placingsOf, type Placing } from "./views";

/** A member's tournament entry: whether they are ready, their placing, and the top placings. */
export type OwnEntry = { ready: boolean; own: Placing | null; top: Placing[] };

/** The data for a member's tournament page. `entry` is null while their match is in play. */
export type OwnTournament = {
  pulse: Pulse;
  tournament: Tournament | null;
  match: OwnDuel | null;
  entry: OwnEntry | null;
};

/** Reads the tournament's page for a member. Null if the class has just been deleted. */
export async function readOwnTournament(
  ctx: Context,
  member: MemberRights,
): Promise<OwnTournament | null> {
  const pulse = await pulseOf(ctx, member);
  if (!pulse) return null;
  const tournament = await findTournament(ctx, member);
  if (!tournament) return { pulse, tournament, match: null, entry: null };
  const match = tournament.open ? await findOwnMatch(ctx, member, tournament) : null;
  // The whole class fetches this as a round begins, so the ranking is skipped during a match.
  if (match && !hasEnded(match.duel)) return { pulse, tournament, match, entry: null };
  return { pulse, tournament, match, entry: await readOwnEntry(ctx.db, member, tournament) };
}

/** Finds a member's match in the latest round. */
async function findOwnMatch(
  { db, now }: Context,
  { playerId }: MemberRights,
  { id: tournamentId, round }: Tournament,
): Promise<OwnDuel | null> {
  if (round === 0) return null;
  const where = { match: { tournamentId, round }, ...seatedIn(playerId) };
  const [row] = await readDuels(db, { where, viewerId: playerId });
  return row ? toOwnDuel(row, playerId, now()) : null;
}

/** Reads a member's entry. It lists only the top placings, so that nobody is seen coming last. */
async function readOwnEntry(
  db: Queries,
  { memberId }: MemberRights,
  tournament: Tournament,
): Promise<OwnEntry> {
  const { entrants } = await readField(db, tournament);
  const placings = placingsOf(entrants);
  return {
    ready: entrants.some(({ id, ready }) => id === memberId && ready),
    own: placings.find(({ id }) => id === memberId) ?? null,
    top: placings.filter(({ score }) => score > 0).slice(0, TOP),
  };
}
