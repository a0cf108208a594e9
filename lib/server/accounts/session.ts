/** Who a cookie says is signed in. It holds only while the player's session version matches. */
export type Session = {
  id: number;
  sessionVersion: string;
  name: string;
  guest: boolean;
  /** When GitHub or Google vouched for the player, in seconds since 1970. */
  vouchedAt?: number;
};

const FRESH_SECONDS: number = 300;

/** Takes from a player what their cookie needs. */
export function sessionOf({ id, sessionVersion, name, guest }: Session): Session {
  return { id, sessionVersion, name, guest };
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
