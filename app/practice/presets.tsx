import type { ReactNode } from "react";
import { MARK, markT, misere } from "@/lib/game/rules";
import { practiceLink, type PracticeRequest, type Rival } from "@/lib/practice/link";

const PRESETS: Record<string, PracticeRequest> = {
  "Play a friend from 12": { start: [12], rival: "friend" },
  "Classic MARK": {},
  Misère: { rules: misere(MARK) },
  "MARK-3": { rules: markT(3) },
  "MARK-4": { rules: markT(4) },
  "Several heaps": { start: ["random", "random", "random"] },
};

/** Games that start with one click, against the same opponent unless they name another. */
export function Presets({ rival }: { rival: Rival }): ReactNode {
  return (
    <nav aria-label="Presets" className="flex flex-wrap justify-center gap-2">
      {Object.entries(PRESETS).map(([label, preset]) => (
        <a
          key={label}
          href={practiceLink({
            rival,
            first: (preset.rival ?? rival) === "perfect" ? null : "player",
            ...preset,
          })}
          className="button small"
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
