import { hasEnded, leave, otherRole, type Duel, type Offer, type Role } from "../../duel/duel";
import { INVITATION_MS, ROUND_MS } from "../../duel/limits";
import { stopMatch } from "../../duel/match";
import { ownerOf, type Session } from "../account/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Duel as StoredDuel, Prisma } from "../database/generated/client";
import { nameInClass, nameOfHolder, seatHolderFor, type SeatHolder } from "./names";
import { parseDuelState } from "./state";

/**
 * A duel as one of its players may see it. `other` is the opponent's name. It is null before the
 * duel is accepted, once the opponent is deleted or out of the class, and for the computer.
 */
export type OwnDuel = {
  token: string;
  version: number;
  role: Role;
  other: string | null;
  /** When it was last played, in ISO form. */
  playedAt: string;
  duel: Duel;
};

/** What a duel's link shows: the duel to its players, and to others only how far it has got. */
export type DuelAtLink =
  | ({ kind: "own" } & OwnDuel)
  | { kind: "invitation"; host: string; offer: Offer }
  | { kind: "taken" }
  | { kind: "ended" };

/** A duel's row as it is stored, and its players' names. */
export type UncheckedDuelRow = StoredDuel & {
  host: SeatHolder | null;
  friend: SeatHolder | null;
};

/** A duel's row, with its state checked. */
export type DuelRow = Omit<UncheckedDuelRow, "state"> & { state: Duel };

/** A query for duels. `viewerId` decides whether their players' class names are read. */
type DuelQuery = Pick<Prisma.DuelFindManyArgs, "where" | "orderBy" | "take"> & {
  viewerId?: number;
};

/** Reads a duel for one of its players in one statement, provided that the session still holds. */
export async function findOwnDuel(
  db: Queries,
  session: Session,
  token: string,
  now: Date,
): Promise<OwnDuel | null> {
  const player = ownerOf(session);
  const seated = { OR: [{ host: player }, { friend: player }] };
  const [row] = await readDuels(db, {
    where: { token, AND: [seated, notLapsed(now)] },
    viewerId: session.id,
  });
  return row ? toOwnDuel(row, session.id, now) : null;
}

/** Reads what a duel's link shows to a visitor. Opening the link takes no seat. */
export async function findDuel(
  { db, now }: Context,
  token: string,
  playerId?: number,
): Promise<DuelAtLink | null> {
  const row = await findByToken(db, token, now(), playerId);
  if (!row) return null;
  if (playerId && holdsSeat(row, playerId)) {
    return { kind: "own", ...toOwnDuel(row, playerId, now()) };
  }
  const hasLostPlayer =
    row.version > 0 && (!row.host || (!row.friend && !row.state.match?.computer));
  if (hasLostPlayer || hasEnded(unlessLapsed(row, now()))) return { kind: "ended" };
  if (row.version > 0 || !row.host) return { kind: "taken" };
  return { kind: "invitation", host: nameOfHolder(row.host), offer: row.state.offer };
}

/** Reads the duel at an address, unless it is an invitation that has lapsed. */
export async function findByToken(
  db: Queries,
  token: string,
  now: Date,
  viewerId?: number,
): Promise<DuelRow | null> {
  const [row] = await readDuels(db, { where: { token, AND: notLapsed(now) }, viewerId });
  return row ?? null;
}

/** Reads duels with their players' names. One whose stored state is damaged is left out. */
export async function readDuels(db: Queries, query: DuelQuery): Promise<DuelRow[]> {
  return withoutDamaged(await readUncheckedDuels(db, query));
}

/** Reads duels, damaged or not. A list is paged by these rows, so that a damaged one can't end it early. */
export function readUncheckedDuels(
  db: Queries,
  { viewerId, ...query }: DuelQuery,
): Promise<UncheckedDuelRow[]> {
  const holder = { select: seatHolderFor(viewerId) };
  return db.duel.findMany({ ...query, include: { host: holder, friend: holder } });
}

/** Checks each row's state, and leaves out the rows that fail. */
export function withoutDamaged(rows: UncheckedDuelRow[]): DuelRow[] {
  return rows.flatMap((row) => {
    const state = parseDuelState(row.id, row.state);
    return state ? [{ ...row, state }] : [];
  });
}

/** Says whether a player is one of a duel's two. */
export function holdsSeat({ hostId, friendId }: DuelRow, playerId: number): boolean {
  return playerId === hostId || playerId === friendId;
}

/** Says which seat a player holds in a duel of theirs. */
export function roleIn({ hostId }: DuelRow, playerId: number): Role {
  return playerId === hostId ? "host" : "friend";
}

/** Matches the duels in which a player holds either seat. */
export function seatedIn(playerId: number): Prisma.DuelWhereInput {
  return { OR: [{ hostId: playerId }, { friendId: playerId }] };
}

/** Matches every duel but an invitation that is too old to accept, or whose host is deleted. */
export function notLapsed(now: Date): Prisma.DuelWhereInput {
  const accepted = { version: { gt: 0 } };
  const stillOpen = { hostId: { not: null }, createdAt: { gt: lapsedBefore(now) } };
  return { OR: [accepted, stillOpen] };
}

/** Describes a duel from one player's seat. A match's players are named as their class knows them. */
export function toOwnDuel(row: DuelRow, playerId: number, now: Date): OwnDuel {
  const { token, state } = row;
  const role = roleIn(row, playerId);
  const holder = row[otherRole(role)];
  const other = state.match
    ? nameInClass(holder, state.match.classId)
    : holder && nameOfHolder(holder);
  const leaver = goneFrom(row, role);
  // Deleting a player, or a match's expiry, doesn't change the row's version. So the version is
  // raised here, to make an open board notice the change.
  const duel = leaver ? leave(state, leaver) : unlessLapsed(row, now);
  const version = leaver || duel !== state ? row.version + 1 : row.version;
  const playedAt = row.playedAt.toISOString();
  return { token, version, role, other, playedAt, duel };
}

/** Says which player has been deleted or, in a match, taken out of its class, looking first at `role`. */
function goneFrom(row: DuelRow, role: Role): Role | undefined {
  const { match } = row.state;
  if (row.version === 0) return undefined;
  if (!match) return row[otherRole(role)] ? undefined : otherRole(role);
  const people = match.computer ? [role] : [role, otherRole(role)];
  return people.find((each) => nameInClass(row[each], match.classId) === null);
}

/** Gives a duel's state, with a match called off if its round has expired. */
function unlessLapsed({ state, createdAt }: DuelRow, now: Date): Duel {
  const hasLapsed = state.match && now.getTime() - createdAt.getTime() >= ROUND_MS;
  return hasLapsed ? stopMatch(state) : state;
}

/** Stores a duel's new state by compare-and-set on its version. Returns false if it lost the race. */
export async function saveDuel(
  db: Queries,
  { token, version }: Pick<OwnDuel, "token" | "version">,
  state: Duel,
  columns: { playedAt: Date; friendId?: number },
): Promise<boolean> {
  const inPlay = !state.games.at(-1)?.winner;
  const open = !state.match && (inPlay || state.rematch !== null);
  const { count } = await db.duel.updateMany({
    where: { token, version },
    data: { ...columns, state, open, version: version + 1 },
  });
  return count === 1;
}

/** Gives the time before which an invitation, or a request for a rematch, has lapsed. */
export function lapsedBefore(now: Date): Date {
  return new Date(now.getTime() - INVITATION_MS);
}
