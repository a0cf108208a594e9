import { Check, X, type LucideIcon } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import type { Leaderboard } from "@/lib/scores/leaderboards";

/**
 * A row of a ranking. `won` and `lost` may be left out, and only the viewer's own row can be
 * unlisted.
 */
export type RankingLine = {
  rank: number;
  name: string;
  score: number;
  won?: number;
  lost?: number;
  isOwn: boolean;
  listed?: boolean;
};

/** What the last two columns count. */
export type TotalsKind = "games" | "answers";

/** Says what a leaderboard's last two columns count. */
export function totalsOf(leaderboard: Leaderboard): TotalsKind {
  return leaderboard === "sprint" ? "answers" : "games";
}

/** A ranking's lines. */
type Props = {
  lines: RankingLine[];
  /** The viewer's own line, if it is not among the others. */
  apart?: RankingLine;
  totals?: TotalsKind;
};

/** A ranking as a table. */
export function RankingTable({ lines, apart, totals = "games" }: Props): ReactNode {
  const t = useTranslations();
  const hasTotals = (lines[0] ?? apart)?.won !== undefined;

  return (
    <div className="card overflow-hidden p-0">
      <table className="w-full text-end text-sm tabular-nums sm:text-base [&_tr>*]:px-1.5 [&_tr>*]:py-2.5 sm:[&_tr>*]:px-4 [&_tr>:first-child]:ps-3 [&_tr>:last-child]:pe-3 sm:[&_tr>:last-child]:pe-5">
        <thead className="text-xs text-muted sm:text-sm">
          <tr>
            <th scope="col">{t("scores.table.rank")}</th>
            <th scope="col" className="w-full text-start">
              {t("scores.table.player")}
            </th>
            <th scope="col">{t("scores.table.score")}</th>
            {hasTotals && (
              <TotalHeading Icon={Check} label={t(`scores.table.totals.${totals}.won`)} />
            )}
            {hasTotals && <TotalHeading Icon={X} label={t(`scores.table.totals.${totals}.lost`)} />}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <Row key={index} line={line} />
          ))}
        </tbody>
        {apart && (
          <tfoot className="border-t-6 border-double border-line">
            <Row line={apart} />
          </tfoot>
        )}
      </table>
    </div>
  );
}

/** The heading of a column of totals. A phone shows a symbol, which leaves room for the names. */
function TotalHeading({ Icon, label }: { Icon: LucideIcon; label: string }): ReactNode {
  return (
    <th scope="col" title={label}>
      <Icon aria-hidden className="inline size-4 sm:hidden" />
      <span className="max-sm:sr-only">{label}</span>
    </th>
  );
}

/** One player's row. The viewer's own is marked in words as well as colour. */
function Row({ line }: { line: RankingLine }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { rank, name, score, won, lost, isOwn, listed = true } = line;
  return (
    <tr
      aria-current={isOwn || undefined}
      className={`border-t border-line ${isOwn ? "bg-player/10" : ""}`}
    >
      <td className="text-muted">{format.number(rank)}</td>
      <td className="max-w-0 text-start font-semibold">
        <span className="@container flex flex-wrap items-center gap-x-1.5">
          <Name>{name}</Name>
          {isOwn && (
            <span className="shrink-0 text-xs text-player">
              {" "}
              {listed ? t("ui.names.youMarker") : t("scores.table.unlistedMarker")}
            </span>
          )}
        </span>
      </td>
      <td className="font-extrabold">{score}</td>
      {won !== undefined && <td>{format.number(won)}</td>}
      {lost !== undefined && <td>{format.number(lost)}</td>}
    </tr>
  );
}
