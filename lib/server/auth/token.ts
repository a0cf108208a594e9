import { decode, encode, type JWT } from "next-auth/jwt";
import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { PlayerKind } from "../../account/kind";
import { GUEST_KEPT_MS } from "../../account/limits";
import type { Session } from "../account/session";

/** A session, as its cookie gives it. */
export type DatedSession = Session & {
  signInId: string;
  /** When the cookie was made, in seconds since 1970. */
  issuedAt: number;
};

/**
 * How long a session cookie lasts: as long as an idle guest is kept, since it is their only way in.
 */
export const COOKIE_SECONDS: number = GUEST_KEPT_MS / 1000;

// Browsers hold cookies from earlier releases. Renaming `pass` or its fields would sign them out.
const claims = z.object({
  pass: z.object({ id: z.int(), stamp: z.string(), name: z.string() }),
  iat: z.number(),
  sid: z.string(),
  guest: z.boolean().default(false),
  pupil: z.boolean().default(false),
  auth_time: z.number().optional(),
  admin_time: z.number().optional(),
});

/** Gives next-auth's name for its cookie. */
export function cookieName(secure: boolean): string {
  return `${secure ? "__Secure-" : ""}authjs.session-token`;
}

/** Writes a session as a token's claims. A new sign-in gets its id here. */
export function claimsOf(session: Session): JWT {
  const { id, sessionVersion, name, kind } = session;
  return {
    sid: session.signInId ?? randomUUID(),
    pass: { id, stamp: sessionVersion, name },
    guest: kind !== "account",
    pupil: kind === "pupil",
    auth_time: session.provedAt,
    admin_time: session.unlockedAt,
  };
}

/**
 * Gives a token from version 0.3 or before a sign-in id, by copying next-auth's `jti` to `sid`.
 * Renewing a cookie changes `jti`, but keeps `sid`.
 */
export function withSignInId(token: JWT): JWT {
  return { ...token, sid: token.sid ?? token.jti };
}

/** Reads a token's claims, or gives null unless every one is there. */
export function parseClaims(token: JWT | null): DatedSession | null {
  const { data } = claims.safeParse(token && withSignInId(token));
  if (!data) return null;
  const { id, stamp, name } = data.pass;
  return {
    id,
    sessionVersion: stamp,
    signInId: data.sid,
    name,
    kind: kindClaimed(data),
    provedAt: data.auth_time,
    unlockedAt: data.admin_time,
    issuedAt: data.iat,
  };
}

/** Reads which kind of player a token says that it is for. */
function kindClaimed({ guest, pupil }: z.infer<typeof claims>): PlayerKind {
  if (pupil) return "pupil";
  return guest ? "guest" : "account";
}

/** Encrypts a session in next-auth's format. The cookie's name is the salt. */
export function sealCookie(name: string, session: Session, secret: string): Promise<string> {
  return encode({ token: claimsOf(session), salt: name, secret, maxAge: COOKIE_SECONDS });
}

/** Decrypts a cookie, or gives null if it is forged, damaged or expired. */
export function openCookie(
  name: string,
  token: string,
  secret: string,
): Promise<DatedSession | null> {
  return decode({ token, salt: name, secret }).then(parseClaims, () => null);
}
