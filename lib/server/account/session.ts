import { kindOf, type PlayerKind } from "../../account/kind";
import type { Queries } from "../database/client";
import type { Player, Prisma } from "../database/generated/client";

/**
 * Who a cookie says is signed in. It holds while the player's session version matches, and until
 * that sign-in is ended. Its times are in seconds since 1970.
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

/** The player to read or change, and what must still be true of them. */
export type PlayerMatch = Prisma.PlayerWhereUniqueInput & { id: number };

/** Takes from a player's row what the cookie of a new sign-in needs. */
export function sessionOf(player: Player): Session {
  const { id, sessionVersion, name } = player;
  return { id, sessionVersion, name, kind: kindOf(player) };
}

/** Matches a session's player in a query, unless the session has been revoked or ended. */
export function ownerOf({ id, sessionVersion, signInId }: Session): PlayerMatch {
  if (!signInId) return { id, sessionVersion };
  return { id, sessionVersion, signOuts: { none: { signInId } } };
}

/** Ends one sign-in, for every copy of its cookie. The player's other sign-ins go on. */
export async function endSignIn(db: Queries, session: Session | null): Promise<void> {
  if (!session?.signInId) return;
  // A session whose player or version has gone is over already, and needs no row.
  await db.$executeRaw`
    INSERT INTO "SignOut" ("signInId", "playerId")
    SELECT ${session.signInId}::text, id
    FROM "Player"
    WHERE id = ${session.id} AND stamp = ${session.sessionVersion}
    FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
}

/** Gives a moment as a session's times are written. */
export function secondsOf(moment: Date): number {
  return moment.getTime() / 1000;
}
