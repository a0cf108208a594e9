import { useSearchParams } from "next/navigation";

/** The parameters by which a class's page is asked for a leaderboard, a contest and an order. */
const CHOICES: string[] = ["board", "contest", "sort", "order"];

/** Writes the page's other choices for a link that changes these, as text such as `&sort=games`. */
export function useOtherChoices(...changed: string[]): string {
  const all = [...useSearchParams()];
  const kept = all.filter(([name]) => CHOICES.includes(name) && !changed.includes(name));
  return kept.length > 0 ? `&${new URLSearchParams(kept)}` : "";
}
