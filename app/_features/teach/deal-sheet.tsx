import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { symbolOf } from "@/app/_features/board/words/phrases";
import type { FullPly } from "@/lib/game/game";
import { totalOf } from "@/lib/game/move";
import type { TileRules } from "@/lib/game/rules";
import type { Side } from "@/lib/game/side";
import type { Grade } from "@/lib/game/tiles/grades";
import { solveDealSheet, type SolvedDeal } from "@/lib/practice/deal-sheet";
import { SheetHeading } from "./worksheet";

/** A grade, which of its sheets to show, and whether with the answers. */
type Props = { grade: Grade; sheet: number; withAnswers: boolean };

/** A worksheet of deals, with room to draw each one's tree, or with the solver's answers. */
export function DealSheet({ grade, sheet, withAnswers }: Props): ReactNode {
  const t = useTranslations();
  return (
    <article className="worksheet">
      <SheetHeading title={t("teach.worksheet.deals.heading")} withAnswers={withAnswers} />
      <p className="font-bold">{t("board.rules.tiles.sentence")}</p>
      <p>
        {t("teach.worksheet.deals.instructions")}{" "}
        {t("teach.worksheet.deals.number", { grade, sheet })}
      </p>
      <ol className="worksheet-deals">
        {solveDealSheet(grade, sheet).map((deal, index) => (
          <li key={index}>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <strong className="text-2xl font-extrabold">
                {t("ranked.daily.start", { start: totalOf(deal.start) })}
              </strong>
              <div className="grid gap-1 text-sm">
                <PrintedHand rules={deal.rules} side="opponent" />
                <PrintedHand rules={deal.rules} side="player" />
              </div>
            </div>
            {withAnswers && <Answer {...deal} />}
          </li>
        ))}
      </ol>
    </article>
  );
}

/** One side's tiles, after whose they are. */
function PrintedHand({ rules, side }: { rules: TileRules; side: Side }): ReactNode {
  const t = useTranslations();
  return (
    <p className="flex flex-wrap items-center gap-1">
      {side === "player" ? t("practice.setup.hands.yours") : t("practice.setup.hands.theirs")}{" "}
      {rules.hands[side].map((tile) => (
        <b key={tile} dir="ltr" className="rounded-md border border-black px-1.5">
          {symbolOf(t, rules, tile)}
        </b>
      ))}
    </p>
  );
}

/** Who should start, and the reply to each move of the other side's. */
function Answer({ opening, replies }: SolvedDeal): ReactNode {
  const t = useTranslations();
  return (
    <div className="mt-3 grid gap-1">
      <p className="font-bold">
        {opening
          ? t.rich("teach.worksheet.deals.first", { move: () => <Played ply={opening} /> })
          : t("teach.worksheet.deals.second")}
      </p>
      {replies.map(([theirs, yours]) => (
        <p key={theirs.move.step}>
          {t.rich("teach.worksheet.deals.reply", {
            theirs: () => <Played ply={theirs} />,
            yours: () => yours && <Played ply={yours} />,
          })}
        </p>
      ))}
    </div>
  );
}

/** A tile, and the number that it leaves. */
function Played({ ply: { before, move, to } }: { ply: FullPly }): ReactNode {
  const t = useTranslations();
  return (
    <bdi dir="ltr" className="font-bold whitespace-nowrap">
      {symbolOf(t, before.rules, move.step)} → {to}
    </bdi>
  );
}
