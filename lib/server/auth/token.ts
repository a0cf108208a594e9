import { decode, type JWT } from "next-auth/jwt";
import { z } from "zod";
import type { Session } from "../accounts/session";

/** A session, and when its cookie was made, in seconds since 1970. */
export type DatedSession = Session & { issuedAt: number };

// Browsers hold cookies from earlier releases. Renaming `pass` or its fields would sign them out.
const claims = z.object({
  pass: z.object({ id: z.int(), stamp: z.string(), name: z.string() }),
  iat: z.number(),
  guest: z.boolean().default(false),
  auth_time: z.number().optional(),
});

/** Gives next-auth's name for its cookie. */
export function cookieName(secure: boolean): string {
  return `${secure ? "__Secure-" : ""}authjs.session-token`;
}

/** Writes a session as a token's claims. */
export function claimsOf({ id, sessionVersion, name, guest, vouchedAt }: Session): JWT {
  return { pass: { id, stamp: sessionVersion, name }, guest, auth_time: vouchedAt };
}

/** Reads a token's claims, or gives null unless every one is there. */
export function parseClaims(token: JWT | null): DatedSession | null {
  const { data } = claims.safeParse(token);
  if (!data) return null;
  const { id, stamp, name } = data.pass;
  return {
    id,
    sessionVersion: stamp,
    name,
    guest: data.guest,
    vouchedAt: data.auth_time,
    issuedAt: data.iat,
  };
}

/** Decrypts a cookie, or gives null if it is forged, damaged or expired. */
export function openCookie(
  name: string,
  token: string,
  secret: string,
): Promise<DatedSession | null> {
  return decode({ token, salt: name, secret }).then(parseClaims, () => null);
}
