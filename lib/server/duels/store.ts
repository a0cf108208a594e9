import { dayOf, type Day } from "../../calendar";
import { leave, otherRole, type Duel, type Offer, type Role } from "../../duel/duel";
import { INVITATION_MS } from "../../duel/limits";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";

/** A duel as one of its players may see it. `other` is null if there is no such player, or no longer. */
export type OwnDuel = {
  token: string;
  version: number;
  role: Role;
  other: string | null;
  date: Day;
  duel: Duel;
};

/** What a link shows to anyone who holds no seat: an invitation, or only that it is taken. */
export type Outside = { kind: "invitation"; host: string; offer: Offer } | { kind: "taken" };

/** A duel's row, with its players' names. */
export type DuelRow = {
  id: bigint;
  token: string;
  version: number;
  state: Duel;
  createdAt: Date;
  playedAt: Date;
  hostId: number | null;
  friendId: number | null;
  host: string | null;
  friend: string | null;
};

/** Reads a duel for one of its players in one statement, provided that the session still holds. */
export async function findOwnDuel(
  db: Queries,
  session: Session,
  token: string,
  now: Date,
): Promise<OwnDuel | null> {
  const [row] = await readRows(
    db,
    now,
    Prisma.sql`token = ${token} AND (${session.id}::int, ${session.sessionVersion}::text) IN ((h.id, h.stamp), (f.id, f.stamp))`,
  );
  return row ? toOwnDuel(row, session.id) : null;
}

/** Reads a duel for whoever opens its link. That takes no seat. */
export async function findDuel(
  { db, now }: Context,
  token: string,
  playerId?: number,
): Promise<({ kind: "own" } & OwnDuel) | Outside | null> {
  const [row] = await readRows(db, now(), Prisma.sql`token = ${token}`);
  if (!row) return null;
  if (playerId && [row.hostId, row.friendId].includes(playerId)) {
    return { kind: "own", ...toOwnDuel(row, playerId) };
  }
  return row.version === 0
    ? { kind: "invitation", host: row.host!, offer: row.state.offer }
    : { kind: "taken" };
}

/** Reads the duels that meet a condition. An invitation that has lapsed, or lost its host, is none. */
export function readRows(db: Queries, now: Date, condition: Prisma.Sql): Promise<DuelRow[]> {
  return db.$queryRaw`
    SELECT d.id, token, version, state, d."createdAt", "playedAt", "hostId", "friendId", h.name AS host, f.name AS friend
    FROM "Duel" d LEFT JOIN "Player" h ON h.id = "hostId" LEFT JOIN "Player" f ON f.id = "friendId"
    WHERE (version > 0 OR ("hostId" IS NOT NULL AND d."createdAt" > ${lapsedBefore(now)}::timestamp)) AND ${condition}`;
}

/** Turns a row to one player's side. The other's deletion counts as their leaving, and as a change. */
export function toOwnDuel(row: DuelRow, playerId: number): OwnDuel {
  const role = row.hostId === playerId ? "host" : "friend";
  const other = row[otherRole(role)];
  const gone = row.version > 0 && other === null;
  const duel = gone ? leave(row.state, otherRole(role)) : row.state;
  return {
    token: row.token,
    version: row.version + Number(gone),
    role,
    other,
    date: dayOf(row.playedAt),
    duel,
  };
}

/** Stores a change only if the duel still stands as it was read, and says whether it did. */
export async function saveDuel(
  db: Queries,
  { token, version }: Pick<OwnDuel, "token" | "version">,
  state: Duel,
  also: { playedAt: Date; friendId?: number },
): Promise<boolean> {
  const open = !state.games.at(-1)?.winner || state.rematch !== null;
  const { count } = await db.duel.updateMany({
    where: { token, version },
    data: { ...also, state, open, version: version + 1 },
  });
  return count === 1;
}

/** Gives the time before which invitations have lapsed. */
export function lapsedBefore(now: Date): Date {
  return new Date(now.getTime() - INVITATION_MS);
}
