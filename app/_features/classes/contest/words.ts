import type { Translate } from "@/app/_ui/words/words";
import type { Outstanding } from "@/lib/server/classes/contest/results";

/** Says why a closed contest's scores may yet change. Null if it is open, or every run is in. */
export function caveatOn(
  t: Translate,
  { open, playing, overdue }: Outstanding & { open: boolean },
): string | null {
  if (open) return null;
  if (playing > 0) return t("contest.scores.runsPending");
  return overdue > 0 ? t("contest.scores.runsOverdue", { overdue }) : null;
}
