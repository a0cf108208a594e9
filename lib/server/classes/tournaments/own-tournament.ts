import { TOP } from "../../../classes/limits";
import { hasEnded } from "../../../duel/duel";
import type { Live } from "../../../live";
import type { Context } from "../../context";
import { seatedIn, type OwnDuel } from "../../duels/store";
import { duelTopic } from "../../duels/topics";
import { readLive, type Reader, type Topic } from "../../live/topic";
import type { MemberRights } from "../rights";
import { findTournament, readField, type Tournament } from "./store";
import { placingsOf, type Placing } from "./views";

/**
 * A member's tournament entry: whether they are ready, the round whose match they last played if
 * they forfeited it, their placing, and the top placings.
 */
export type OwnEntry = {
  ready: boolean;
  forfeited: number | null;
  own: Placing | null;
  top: Placing[];
};

/** The data for a member's tournament page. Its match and entry are topics of their own. */
export type OwnRound = {
  classId: number;
  memberName: string;
  tournament: Tournament | null;
  match: Live<OwnDuel> | null;
  /** Left unread during a match. Its empty version never matches, so listening to it fetches it. */
  entry: Live<OwnEntry | null>;
};

/** Reads the tournament's page for a member. `points` is the topic of their entry. */
export async function readOwnRound(
  reader: Reader,
  member: MemberRights,
  points: Topic<OwnEntry>,
): Promise<OwnRound> {
  const tournament = await findTournament(reader.ctx, member);
  const match = tournament?.open ? await findOwnMatch(reader, member, tournament) : null;
  // The whole class reads this as a round begins, so the ranking is skipped during a match.
  const isPlaying = match && !hasEnded(match.data.duel);
  const entry = isPlaying ? null : await readLive(reader, points);
  const unread = { topic: points.name, version: "", data: null };
  return {
    classId: member.classId,
    memberName: member.name,
    tournament,
    match,
    entry: entry ?? unread,
  };
}

/** Reads a member's entry. It lists only the top placings, so that nobody is seen coming last. */
export async function readOwnEntry(ctx: Context, member: MemberRights): Promise<OwnEntry> {
  const tournament = await findTournament(ctx, member);
  const { entrants, matches } = tournament
    ? await readField(ctx.db, tournament)
    : { entrants: [], matches: [] };
  const last = matches.findLast(({ host, friend }) => [host, friend].includes(member.memberId));
  const hasForfeited = last?.left && last[last.left] === member.memberId;
  const placings = placingsOf(entrants);
  return {
    ready: entrants.some(({ id, ready }) => id === member.memberId && ready),
    forfeited: hasForfeited ? last.round : null,
    own: placings.find(({ id }) => id === member.memberId) ?? null,
    top: placings.filter(({ score }) => score > 0).slice(0, TOP),
  };
}

/** Finds a member's match in the latest round. */
async function findOwnMatch(
  reader: Reader,
  { playerId }: MemberRights,
  { id: tournamentId, round }: Tournament,
): Promise<Live<OwnDuel> | null> {
  if (round === 0) return null;
  const where = { match: { tournamentId, round }, ...seatedIn(playerId) };
  const found = await reader.ctx.db.duel.findFirst({ where, select: { token: true } });
  return found && readLive(reader, duelTopic(found.token));
}
