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

/** Why a member who is not one of the class's own pupils has no card. */
export const NO_CARD: Record<"account" | "guest", string> = {
  account:
    "Someone with an account has no card. They sign in as themselves, and no teacher can sign in as them.",
  guest:
    "A guest who joined before there were cards, and has games or classes outside this one, has no card: it would open those to you. They stay in on the browser where they joined. To give them a card, remove them and add their name, which starts them afresh.",
};
