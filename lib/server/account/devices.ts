import { randomUUID, timingSafeEqual } from "node:crypto";
import { keyedHash, type Context } from "../context";
import type { Session } from "./session";

// A browser that has signed in to an account keeps a token for it, as in OWASP's device cookies.
// The token signs nobody in. It gives that browser its own rate limit for wrong guesses at that
// account, which strangers can't use up. A token is a random-looking id, followed by a signature of
// that id and the player's id.

/** How many accounts' tokens a shared computer keeps. */
export const MAX_DEVICE_TOKENS: number = 10;

const ID_LENGTH: number = 16;
const SIGNATURE_LENGTH: number = 22;

/** Picks out a browser's token for an account, if it has one. */
export function findDeviceToken(
  ctx: Context,
  tokens: string[],
  playerId: number,
): string | undefined {
  return tokens.find((token) => {
    const given = Buffer.from(token);
    const expected = Buffer.from(signToken(ctx, token.slice(0, ID_LENGTH), playerId));
    return given.length === expected.length && timingSafeEqual(given, expected);
  });
}

/** Moves an account's token to the front of a browser's tokens, creating it if it is missing. */
export function withDeviceToken(ctx: Context, tokens: string[], session: Session): string[] {
  const { id: playerId, signInId = randomUUID() } = session;
  // One sign-in always gives the same id, so that a copy of its cookie can't be used to collect tokens.
  const newId = keyedHash(ctx, "device-id", signInId).slice(0, ID_LENGTH);
  const own = findDeviceToken(ctx, tokens, playerId) ?? signToken(ctx, newId, playerId);
  const others = tokens.filter((token) => token !== own);
  return [own, ...others].slice(0, MAX_DEVICE_TOKENS);
}

/** Makes the token that has a given id. */
function signToken(ctx: Context, id: string, playerId: number): string {
  return id + keyedHash(ctx, "device", id, playerId).slice(0, SIGNATURE_LENGTH);
}
