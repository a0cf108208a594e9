import { decode, type JWT } from "next-auth/jwt";
import { z } from "zod";
import type { PlayerKind } from "../../accounts/kind";
import type { Session } from "../accounts/session";

/** A session, as its cookie gives it. */
export type DatedSession = Session & {
  /** When the cookie was made, in seconds since 1970. */
  issuedAt: number;
  /** Set for a guest's cookie from version 0.2, whose player the upgrade may have made a pupil. */
  mayBePupil: boolean;
};

// Browsers hold cookies from earlier releases. Renaming `pass` or its fields would sign them out.
const claims = z.object({
  pass: z.object({ id: z.int(), stamp: z.string(), name: z.string() }),
  iat: z.number(),
  guest: z.boolean().default(false),
  pupil: z.boolean().optional(),
  auth_time: z.number().optional(),
});

/** Gives next-auth's name for its cookie. */
export function cookieName(secure: boolean): string {
  return `${secure ? "__Secure-" : ""}authjs.session-token`;
}

/** Writes a session as a token's claims. */
export function claimsOf({ id, sessionVersion, name, kind, vouchedAt }: Session): JWT {
  return {
    pass: { id, stamp: sessionVersion, name },
    guest: kind !== "account",
    pupil: kind === "pupil",
    auth_time: vouchedAt,
  };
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
    kind: kindClaimed(data),
    vouchedAt: data.auth_time,
    issuedAt: data.iat,
    mayBePupil: data.guest && data.pupil === undefined,
  };
}

/** Reads which kind of player a token says that it is for. */
function kindClaimed({ guest, pupil }: z.infer<typeof claims>): PlayerKind {
  if (pupil) return "pupil";
  return guest ? "guest" : "account";
}

/** Decrypts a cookie, or gives null if it is forged, damaged or expired. */
export function openCookie(
  name: string,
  token: string,
  secret: string,
): Promise<DatedSession | null> {
  return decode({ token, salt: name, secret }).then(parseClaims, () => null);
}
