import type { Words } from "@/app/_ui/words/words";
import { TOP } from "@/lib/classes/limits";
import type { Outstanding } from "@/lib/server/classes/contest/results";

/** Names those whose runs may yet change a closed contest's scores. Null if it is open, or all are in. */
export function caveatOn(
  { t, format }: Words,
  { open, awaited }: Pick<Outstanding, "awaited"> & { open: boolean },
): string | null {
  if (open || awaited.length === 0) return null;
  // The isolates keep a right-to-left name from reordering its neighbours.
  const named = awaited.slice(0, TOP).map((name) => `\u2068${name}\u2069`);
  const others = awaited.length - named.length;
  if (others === 0) return t("contest.scores.runsAwaited", { names: format.list(named) });
  const names = `${format.list(named, { type: "unit" })} ${t("classes.projector.leaderboard.more", { others })}`;
  return t("contest.scores.runsAwaited", { names });
}
