import type { CSSProperties, ReactNode } from "react";
import { range } from "@/lib/range";

/** A brief burst of counters. The golden angle spreads them evenly with no randomness. */
export function Confetti(): ReactNode {
  return (
    <div aria-hidden className="confetti">
      {range(1, 28).map((n) => (
        <i
          key={n}
          style={{ "--turn": `${n * 137.5}deg`, "--reach": `${60 + n * 5}px` } as CSSProperties}
        />
      ))}
    </div>
  );
}
