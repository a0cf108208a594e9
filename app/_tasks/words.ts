import type { TaskTerms } from "@/lib/ranking/mode";

/** Says what a task asks, as its heading. */
export function titleTask({ wins }: TaskTerms): string {
  return wins === 1 ? "Win a game" : `Win ${wins} in a row`;
}

/** Says where a task's games start. */
export function describeStarts({ heaps, low, high }: TaskTerms): string {
  if (heaps === 1) return `Starts are from ${low} to ${high}.`;
  return `There are ${heaps} heaps, each from ${low} to ${high}.`;
}
