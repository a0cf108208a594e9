import { isAcceptable, isReserved } from "../../account/acceptable";
import { numbered, parseName, type Name } from "../../account/name";
import { between, type Random } from "../../game/random";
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
  if (isReserved(name)) {
    return refuse("name-taken", { suggestion: await suggestName(ctx, "Player") });
  }
  try {
    return await store(name);
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    return refuse("name-taken", { suggestion: await suggestName(ctx, name.name) });
  }
}

/** Finds a free name by adding a number: a small one if it can, or else a random one. */
async function suggestName({ db, random }: Context, base: string): Promise<string | undefined> {
  const candidates = numbersToTry(random)
    .map((number) => parseName(numbered(base, number)))
    .filter((name): name is Name => !isRefusal(name) && isAcceptable(name.name));
  const clashes = candidates.flatMap(({ skeleton, caselessSkeleton }) => [
    { skeleton },
    { caselessSkeleton },
  ]);
  const taken = await db.player.findMany({
    where: { OR: clashes },
    select: { skeleton: true, caselessSkeleton: true },
  });
  const free = candidates.find((name) => !taken.some((other) => looksLike(name, other)));
  return free?.name;
}

/** Lists 2 to 9, and then random numbers of up to two digits, up to three, and so on to eight. */
function numbersToTry(random: Random): number[] {
  const drawn = range(2, 8).map((digits) => between(10, 10 ** digits - 1, random));
  return [...range(2, 9), ...drawn];
}

/** Says whether two names are too alike for two players to have them. */
function looksLike(name: Name, other: Pick<Name, "skeleton" | "caselessSkeleton">): boolean {
  return name.skeleton === other.skeleton || name.caselessSkeleton === other.caselessSkeleton;
}
