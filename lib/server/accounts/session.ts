/** Who a cookie says is signed in. It holds only while the player's session version matches. */
export type Session = { id: number; sessionVersion: string; name: string };

/** Takes from a player what their cookie needs. */
export function sessionOf({ id, sessionVersion, name }: Session): Session {
  return { id, sessionVersion, name };
}

/** Matches a session's player in a query, unless the session has been revoked. */
export function ownerOf({ id, sessionVersion }: Session): Omit<Session, "name"> {
  return { id, sessionVersion };
}
