import { useState } from "react";
import { withStorage } from "@/app/_ui/browser/storage";
import { useBrowserValue } from "@/app/_ui/browser/use-browser-value";
import type { FixedRules } from "@/lib/game/rules";

/**
 * Holds the numbers marked so far for one set of rules, in sessionStorage. Returns them with their
 * setter.
 */
export function useMarks(rules: FixedRules): [number[], (marked: number[]) => void] {
  const key = `marks:${JSON.stringify(rules)}`;
  const saved = useBrowserValue(() => withStorage((storage) => storage.getItem(key)), null);
  const [marked, setMarked] = useState<number[] | null>(null);

  /** Shows the marks, and saves them. */
  function save(next: number[]): void {
    setMarked(next);
    withStorage((storage) => storage.setItem(key, next.join()));
  }

  const savedMarks = saved ? saved.split(",").map(Number) : [];
  return [marked ?? savedMarks, save];
}
