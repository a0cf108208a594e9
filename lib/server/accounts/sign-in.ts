import { fitName, keyOf, type Name } from "../../accounts/name";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { limitGuess, newAccountLimit, withinLimits, type Guess } from "../limits";
import { claimName } from "./names";
import { hashPassword, isValidPassword, verifyPassword } from "./passwords";
import { findByName, newSessionVersion } from "./players";
import { sessionOf, type Session } from "./session";

/** A name and a password as typed, and the network address they came from. */
export type Credentials = { name: string; password: string; address: string };

/** Someone whom a sign-in provider vouches for. */
export type Identity = { provider: string; providerId: string; name: string; address: string };

const RETRY_MS: number = 3_600_000;

/** Creates an account with a password. A retry, after a reply that was lost, signs in to it. */
export async function createAccount(ctx: Context, typed: Credentials): Promise<Session | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  const created = await insertPlayer(ctx, typed);
  if (!isRefusal(created) || created.refusal !== "name-taken") return created;
  const holder = await findByName(ctx.db, typed.name);
  if (!holder || ctx.now().getTime() - holder.createdAt.getTime() > RETRY_MS) return created;
  // Counted apart, so that classmates who want the same name can't lock its owner out.
  const retried = await checkPassword(ctx, typed, "new-password");
  return isRefusal(retried) ? created : retried;
}

/** Checks a name and password. A wrong name and a wrong password get the same answer. */
export function checkPassword(
  ctx: Context,
  { name, password, address }: Credentials,
  secret: Guess["secret"] = "password",
): Promise<Session | Refusal> {
  return limitGuess(ctx, { secret, who: keyOf(name), address }, async () => {
    const player = await findByName(ctx.db, name);
    const right = await verifyPassword(player?.passwordHash, password);
    return player && right ? sessionOf(player) : refuse("wrong-sign-in");
  });
}

/** Finds the account of a provider's user, or creates one. Only the provider's id ever matches. */
export async function enterWithProvider(
  ctx: Context,
  identity: Identity,
): Promise<Session | Refusal> {
  const { provider, providerId } = identity;
  let name = fitName(identity.name);
  // A further round follows a taken name, or a race with this same user in another tab.
  for (let round = 0; round < 5; round++) {
    const known = await ctx.db.player.findFirst({ where: { provider, providerId } });
    if (known) return sessionOf(known);
    const created = await insertPlayer(ctx, { ...identity, name });
    if (!isRefusal(created) || !created.suggestion) return created;
    name = created.suggestion;
  }
  return refuse("name-taken");
}

/** Stores a new player, if the name is valid and free. A refusal costs none of the limit. */
function insertPlayer(ctx: Context, joiner: Credentials | Identity): Promise<Session | Refusal> {
  /** Inserts the row. A taken name fails on a unique index. */
  async function store(name: Name): Promise<Session> {
    const wayIn =
      "password" in joiner
        ? { passwordHash: await hashPassword(joiner.password) }
        : { provider: joiner.provider, providerId: joiner.providerId };
    const data = { ...name, ...wayIn, sessionVersion: newSessionVersion(), createdAt: ctx.now() };
    return sessionOf(await ctx.db.player.create({ data }));
  }
  const limits = [newAccountLimit(ctx, joiner.address)];
  return withinLimits(
    ctx,
    limits,
    () => claimName(ctx, joiner.name, store),
    (made) => !isRefusal(made),
  );
}
