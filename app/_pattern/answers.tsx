import type { ReactNode } from "react";
import { Disclosure } from "@/app/_ui/disclosure";
import type { Rules } from "@/lib/game/rules";
import { isLosing } from "@/lib/game/solver";
import { range } from "@/lib/range";

// The answers that both the page for learning and the page for teaching give.

/** How many losing numbers are given as examples, and how far to look for them. */
const EXAMPLE_COUNT: number = 6;
const EXAMPLE_LIMIT: number = 60;

/** A spoiler's title and content. `kind` replaces the word "Spoiler" before a milder one. */
type SpoilerProps = { kind?: string; title: string; children: ReactNode };

/** Content that stays closed until asked for. */
export function Spoiler({ kind, title, children }: SpoilerProps): ReactNode {
  const summary = (
    <>
      <span className={kind ? "text-player" : "text-opponent"}>{kind ?? "Spoiler"}:</span> {title}
    </>
  );
  return <Disclosure summary={summary}>{children}</Disclosure>;
}

/** Why the rule holds. */
export function Proof(): ReactNode {
  return (
    <>
      <p>
        Call a number with an odd count of final zeros a <em>trap</em>. From a trap, neither move
        reaches another trap, or 0: subtracting 1 leaves an odd number, which has no final zeros,
        and halving removes exactly one zero, which makes the count even.
      </p>
      <p>
        From any other number, some move does. If it ends in two, four or more zeros, halve it. If
        it is 1, go to 0. If it is any other odd number, subtracting gives an even number and
        halving gives half of that. Their counts of zeros differ by one, so one of the two is a
        trap.
      </p>
      <p>
        So once you hand over a trap, you can do it again every turn. The number keeps falling, and
        only you can be the one to reach 0.
      </p>
    </>
  );
}

/** Lists the first few losing numbers of some rules. */
export function firstLosing(rules: Rules): string {
  const losing = range(1, EXAMPLE_LIMIT).filter((size) => isLosing(rules, [size]));
  return `${losing.slice(0, EXAMPLE_COUNT).join(", ")} and so on`;
}
