import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LeadsTo } from "@/app/_features/board/leads-to";
import { RulesLine } from "@/app/_features/board/rules-line";
import { describePosition, symbolOf } from "@/app/_features/board/words/phrases";
import { Link } from "@/app/_ui/link";
import { math } from "@/app/_ui/tags";
import { isLosing } from "@/lib/game/solver";
import { afterMove, legalMoves, stateAt } from "@/lib/game/state";
import { retryLink } from "@/lib/practice/link";
import type { Puzzle } from "@/lib/progress/decisions";

/** One position for the class to discuss. The answer is hidden until the teacher reveals it. */
export function PuzzlePanel({ puzzle: { rules, position } }: { puzzle: Puzzle }): ReactNode {
  const t = useTranslations();
  const moves = legalMoves(stateAt(rules, position)).map((move) => ({
    move,
    to: afterMove(stateAt(rules, position), move).position,
  }));
  return (
    <>
      <div>
        <h2 className="text-[1.6em]/tight">{t("classes.projector.position.question")}</h2>
        <RulesLine rules={rules} heaps={position.length} className="text-muted" />
      </div>
      <div className="grid grid-cols-1 content-start justify-items-center gap-[0.5em] overflow-y-auto p-1 text-center">
        <p
          className={`font-extrabold tracking-tighter text-player ${position.length > 1 ? "text-[3.5em]/none" : "text-[7em]/none"}`}
        >
          {describePosition(t, position)}
        </p>
        <details>
          <summary className="py-2 font-bold">{t("classes.projector.position.reveal")}</summary>
          <p className="text-[1.3em]/tight font-extrabold">
            {isLosing(stateAt(rules, position))
              ? t("classes.projector.position.secondWins")
              : t("classes.projector.position.firstWins")}
          </p>
          <ul className="flex flex-wrap justify-center gap-x-[1.2em]">
            {moves.map(({ move, to }) => (
              <li
                key={`${move.heap} ${move.step}`}
                className={
                  isLosing(stateAt(rules, to)) ? "font-extrabold text-player" : "text-muted"
                }
              >
                <LeadsTo
                  from={math(symbolOf(t, rules, move.step))}
                  to={describePosition(t, to)}
                  heaps={to.length}
                />{" "}
                {isLosing(stateAt(rules, to)) && "✓"}
              </li>
            ))}
          </ul>
        </details>
        <Link href={retryLink(rules, position)} className="button text-base">
          {t("classes.projector.position.playLink")}
        </Link>
      </div>
    </>
  );
}
