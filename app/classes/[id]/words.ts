import type { Outstanding, UncountedRun } from "@/lib/server/classes/contest-results";

/** Why a contest's run doesn't count. */
export const UNCOUNTED: Record<UncountedRun["ruling"], string> = {
  late: "Arrived late",
  fast: "Too fast to be real",
};

/** Says why a closed contest's scores may yet change. Null if it is open, or every run is in. */
export function caveatOn({
  open,
  playing,
  overdue,
}: Outstanding & { open: boolean }): string | null {
  if (open) return null;
  if (playing > 0) return "Some runs are still to come, so these scores may change.";
  if (overdue === 1) return "One run has not arrived. If it does, these scores may change.";
  if (overdue > 1) return `${overdue} runs have not arrived. If they do, these scores may change.`;
  return null;
}
