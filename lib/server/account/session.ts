import { kindOf, type PlayerKind } from "../../account/kind";
import type { Queries } from "../database/client";
import type { Player, Prisma } from "../database/generated/client";

/**
 * The signed-in player, as the cookie states it. A session is valid while its `sessionVersion`
 * matches the player's and it hasn't been signed out. Its times are in seconds since 1970.
 */
export type Session = {
  id: number;
  sessionVersion: string;
  /** Tells this sign-in from the player's others. A new sign-in gets one when its cookie is written. */
  signInId?: string;
  /** For a pupil, their name in the class. */
  name: string;
  kind: PlayerKind;
  /** When the player last gave their password in this browser, or GitHub or Google vouched for them. */
  provedAt?: number;
  /** When the admin key was last entered in this browser. */
  unlockedAt?: number;
};

/** A query filter for one player: their id, and any conditions that their row must still meet. */
export type PlayerMatch = Prisma.PlayerWhereUniqueInput & { id: number };

/** Takes from a player's row what the cookie of a new sign-in needs. */
export function sessionOf(player: Player): Session {
  const { id, sessionVersion, name } = player;
  return { id, sessionVersion, name, kind: kindOf(player) };
}

/** Writes a session as the id under which a listener's roles are read. */
export function rolesIdOf({ id, sessionVersion, signInId = "" }: Session): string {
  return `${id} ${sessionVersion} ${signInId}`;
}

/** Matches a session's player in a query, unless the session has been revoked or ended. */
export function ownerOf({ id, sessionVersion, signInId }: Session): PlayerMatch {
  if (!signInId) return { id, sessionVersion };
  return { id, sessionVersion, signOuts: { none: { signInId } } };
}

/**
 * Signs out one sign-in, for every copy of its cookie. The player's other sign-ins stay valid. Only
 * ended sign-ins are stored, so signing in writes no row.
 */
export async function endSignIn(db: Queries, session: Session | null): Promise<void> {
  if (!session?.signInId) return;
  // If the player is deleted or the version has changed, the session is already invalid, and no row
  // is inserted.
  await db.$executeRaw`
    INSERT INTO "SignOut" ("signInId", "playerId")
    SELECT ${session.signInId}::text, id
    FROM "Player"
    WHERE id = ${session.id} AND stamp = ${session.sessionVersion}
    FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
}

/** Converts a date to seconds since 1970, the unit of a session's times. */
export function secondsOf(moment: Date): number {
  return moment.getTime() / 1000;
}
