import { kindOf, type PlayerKind } from "../../accounts/kind";
import type { Player } from "../database/generated/client";

/** Who a cookie says is signed in. It holds only while the player's session version matches. */
export type Session = {
  id: number;
  sessionVersion: string;
  /** For a pupil, their name in the class. */
  name: string;
  kind: PlayerKind;
  /** When GitHub or Google vouched for the player, in seconds since 1970. */
  vouchedAt?: number;
};

const FRESH_SECONDS: number = 300;

/** Takes from a player's row what their cookie needs. */
export function sessionOf(player: Player): Session {
  const { id, sessionVersion, name } = player;
  return { id, sessionVersion, name, kind: kindOf(player) };
}

/** Matches a session's player in a query, unless the session has been revoked. */
export function ownerOf({ id, sessionVersion }: Session): Pick<Session, "id" | "sessionVersion"> {
  return { id, sessionVersion };
}

/** Says whether a provider vouched for the player within the last five minutes. */
export function isFresh({ vouchedAt = 0 }: Session, now: Date): boolean {
  const ageSeconds = now.getTime() / 1000 - vouchedAt;
  return ageSeconds < FRESH_SECONDS;
}
