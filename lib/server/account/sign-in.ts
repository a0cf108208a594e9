import { isAcceptable } from "../../account/acceptable";
import { fitName, keyOf, type Name } from "../../account/name";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import type { Player } from "../database/generated/client";
import { limitGuess, newAccountLimit, withinLimits, type Guess } from "../limits";
import { findDeviceToken } from "./devices";
import { stillAGuest } from "./guests";
import { claimName } from "./names";
import { hashPassword, isValidPassword, verifyPassword } from "./passwords";
import { findByName, findPlayer, newSessionVersion, updateListing } from "./players";
import { provedNow } from "./proof";
import { sessionOf, type Session } from "./session";

/** A network address, and any session and device tokens that the browser has already. */
type Origin = { address: string; current?: Session | null; deviceTokens?: string[] };

/** A name and a password as typed, and where they came from. */
export type Credentials = Origin & { name: string; password: string };

/** Someone whom a sign-in provider vouches for. */
export type Identity = Origin & { provider: string; providerId: string; name: string };

/** The columns that make a player's row an account's. */
type AccountRow = Name & Pick<Player, "sessionVersion" | "createdAt"> & Partial<Player>;

// For this long after an account is made, signing up with its name again may be a retry.
const RETRY_MS: number = 3_600_000;
// How many names are tried for someone who comes from a provider.
const MAX_NAME_ATTEMPTS: number = 5;

/**
 * Creates an account with a password. If the reply is lost and the player sends the same name and
 * password again, they are signed in to the account that the first request made.
 */
export async function createAccount(ctx: Context, typed: Credentials): Promise<Session | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  const created = await register(ctx, typed);
  if (!isRefusal(created) || created.refusal !== "name-taken") return created;
  if (!(await mayBeRetry(ctx, typed))) return created;
  // These guesses are counted apart from sign-ins, so that classmates who want the same name can't
  // lock its owner out.
  const retried = await checkPassword(ctx, typed, "new-password");
  return isRefusal(retried) ? created : retried;
}

/** Says whether a sign-up whose name is taken could be a repeat of the one that took the name. */
async function mayBeRetry(ctx: Context, { name, current }: Credentials): Promise<boolean> {
  // Signing up ends a guest's session. So a guest whose session still holds is not retrying, and
  // would lose their games if they were signed in to another account.
  if (current?.kind === "guest") {
    const guest = await findPlayer(ctx.db, current);
    if (guest) return false;
  }
  const holder = await findByName(ctx.db, name);
  if (!holder) return false;
  return ctx.now().getTime() - holder.createdAt.getTime() <= RETRY_MS;
}

/** Checks a name and password. A wrong name and a wrong password get the same answer. */
export function checkPassword(
  ctx: Context,
  typed: Credentials,
  secret: Guess["secret"] = "password",
): Promise<Session | Refusal> {
  return guessAtAccount(ctx, secret, typed, async (player) => {
    const isRight = await verifyPassword(player?.passwordHash, typed.password);
    return player && isRight ? provedNow(ctx, sessionOf(player)) : refuse("wrong-sign-in");
  });
}

/**
 * Looks up the named account and runs `check` on it, under the rate limits for wrong guesses. A
 * browser with a device token for that account has limits of its own.
 */
export async function guessAtAccount(
  ctx: Context,
  secret: Guess["secret"],
  { name, address, deviceTokens = [] }: Credentials,
  check: (player: Player | undefined) => Promise<Session | Refusal>,
): Promise<Session | Refusal> {
  const player = await findByName(ctx.db, name);
  const browser = player && findDeviceToken(ctx, deviceTokens, player.id);
  return limitGuess(ctx, { secret, who: keyOf(name), address, browser }, () => check(player));
}

/**
 * Finds the account of a provider's user, or creates one. An account is found only by the id that
 * the provider gives, never by its name.
 */
export async function enterWithProvider(
  ctx: Context,
  identity: Identity,
): Promise<Session | Refusal> {
  const { provider, providerId } = identity;
  let name = fitName(identity.name);
  if (!isAcceptable(name)) name = "Player";
  // An attempt fails if the name is taken, or if the same user has just signed up in another tab.
  // So each attempt looks for the account again before it tries the name that was suggested.
  for (let attempt = 0; attempt < MAX_NAME_ATTEMPTS; attempt++) {
    const known = await ctx.db.player.findFirst({ where: { provider, providerId } });
    if (known) return provedNow(ctx, sessionOf(known));
    const created = await register(ctx, { ...identity, name });
    if (!isRefusal(created) || !created.suggestion) return created;
    name = created.suggestion;
  }
  return refuse("name-taken");
}

/**
 * Creates an account, if the name is valid and free. If the browser is a guest's, the guest's row
 * becomes the account, so that they keep their games. A pupil's row is never converted, since it
 * belongs to their class.
 */
function register(ctx: Context, applicant: Credentials | Identity): Promise<Session | Refusal> {
  const { current, address } = applicant;
  return claimName(ctx, applicant.name, async (name) => {
    if (current?.kind === "guest") {
      const row = await accountRow(ctx, applicant, name);
      const promoted = await updateListing(ctx.db, stillAGuest(current), row);
      if (promoted) return provedNow(ctx, promoted);
    }
    return withinLimits(
      ctx,
      [newAccountLimit(ctx, address)],
      () => insertAccount(ctx, applicant, name),
      () => true, // Every account that is made counts towards the limit.
    );
  });
}

/** Stores an account as a new player. */
async function insertAccount(
  ctx: Context,
  applicant: Credentials | Identity,
  name: Name,
): Promise<Session> {
  const data = await accountRow(ctx, applicant, name);
  const player = await ctx.db.player.create({ data });
  return provedNow(ctx, sessionOf(player));
}

/** Builds an account's row. Hashing a password is slow on purpose, so check any limit first. */
async function accountRow(
  ctx: Context,
  applicant: Credentials | Identity,
  name: Name,
): Promise<AccountRow> {
  const signIn =
    "password" in applicant
      ? { passwordHash: await hashPassword(applicant.password) }
      : { provider: applicant.provider, providerId: applicant.providerId };
  return {
    ...name,
    ...signIn,
    sessionVersion: newSessionVersion(),
    createdAt: ctx.now(),
    guest: false,
    nickname: null,
    activeAt: null,
  };
}
