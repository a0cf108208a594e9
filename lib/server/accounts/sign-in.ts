import { fitName, keyOf, type Name } from "../../accounts/name";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { limitGuess, newAccountLimit, withinLimits } from "../limits";
import { claimName } from "./names";
import { hashPassword, isValidPassword, verifyPassword } from "./passwords";
import { newSessionVersion } from "./players";
import { sessionOf, type Session } from "./session";

/** A name and a password as typed, and the network address they came from. */
export type Credentials = { name: string; password: string; address: string };

/** Someone whom a sign-in provider vouches for. */
export type Identity = { provider: string; providerId: string; name: string; address: string };

/** Creates an account with a password. */
export async function createAccount(ctx: Context, typed: Credentials): Promise<Session | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  return insertPlayer(ctx, typed);
}

/** Checks a name and password. A wrong name and a wrong password get the same answer. */
export function checkPassword(ctx: Context, typed: Credentials): Promise<Session | Refusal> {
  const nameKey = keyOf(typed.name);
  return limitGuess(ctx, { secret: "password", who: nameKey, address: typed.address }, async () => {
    const player = await ctx.db.player.findUnique({ where: { nameKey } });
    const right = await verifyPassword(player?.passwordHash, typed.password);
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
