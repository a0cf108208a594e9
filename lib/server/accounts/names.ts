import { isAcceptable } from "../../accounts/acceptable";
import { isReserved, numbered, parseName, type Name } from "../../accounts/name";
import { between } from "../../game/random";
import { range } from "../../range";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { isDuplicate } from "../database/client";

/** Checks a typed name and hands it to `store`. The unique indexes decide whether it is taken. */
export async function claimName<T>(
  ctx: Context,
  typed: string,
  store: (name: Name) => Promise<T>,
): Promise<T | Refusal> {
  const name = parseName(typed);
  if (isRefusal(name)) return name;
  if (!isAcceptable(name.name)) return refuse("name-unacceptable");
  try {
    if (!isReserved(name)) return await store(name);
  } catch (error) {
    if (!isDuplicate(error)) throw error;
  }
  const base = isReserved(name) ? "Player" : name.name;
  return refuse("name-taken", { suggestion: await suggestName(ctx, base) });
}

/** Finds a free name by adding a number: a small one if it can, or else a random one. */
async function suggestName({ db, random }: Context, base: string): Promise<string | undefined> {
  const numbers = [...range(2, 9), ...range(2, 8).map((n) => between(10, 10 ** n - 1, random))];
  const candidates = numbers
    .map((number) => parseName(numbered(base, number)))
    .filter((name): name is Name => !isRefusal(name) && isAcceptable(name.name));
  const taken = await db.player.findMany({
    where: {
      OR: candidates.flatMap(({ skeleton, caselessSkeleton }) => [
        { skeleton },
        { caselessSkeleton },
      ]),
    },
    select: { skeleton: true, caselessSkeleton: true },
  });
  return candidates.find(({ skeleton, caselessSkeleton }) =>
    taken.every(
      (other) => other.skeleton !== skeleton && other.caselessSkeleton !== caselessSkeleton,
    ),
  )?.name;
}
