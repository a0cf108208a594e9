import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { explain } from "@/app/_ui/words/explain";
import type { PreviewLine } from "@/lib/classes/draft";
import type { Verdict } from "@/lib/classes/register";

/** What to call when the teacher types over a line's name. */
type Correcting = { onCorrect: (key: string, name: string) => void };

/** Previews a pasted list: each line, the name read from it, and whether that would be added. */
export function PreviewList({
  lines,
  onCorrect,
}: Correcting & { lines: PreviewLine[] }): ReactNode {
  const t = useTranslations();
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2>{t("classes.register.preview.title")}</h2>
      <Tally verdicts={lines.map(({ verdict }) => verdict)} />
      <p className="text-sm text-muted">{t("classes.register.preview.help")}</p>
      <ol className="card divide-y divide-line px-4 py-1">
        {lines.map((line, index) => (
          <Line key={line.key} line={line} number={index + 1} onCorrect={onCorrect} />
        ))}
      </ol>
    </section>
  );
}

/** Counts the names that are new, already there, and in need of a change. */
function Tally({ verdicts }: { verdicts: Verdict[] }): ReactNode {
  const t = useTranslations();
  /** Counts the verdicts of one kind. */
  function count(kind: Verdict["kind"]): number {
    return verdicts.filter((verdict) => verdict.kind === kind).length;
  }

  return (
    <p role="status" className="flex flex-wrap gap-x-4 font-semibold">
      <span>{t("classes.register.counts.new", { count: count("new") })}</span>{" "}
      {count("present") > 0 && (
        <span>{t("classes.register.counts.present", { count: count("present") })}</span>
      )}{" "}
      {count("problem") > 0 && (
        <span className="text-danger">
          {t("classes.register.counts.toChange", { count: count("problem") })}
        </span>
      )}
    </p>
  );
}

/**
 * One line: its name, which can be typed over, its outcome, and the pasted text if that differs.
 */
function Line({
  line,
  number,
  onCorrect,
}: Correcting & { line: PreviewLine; number: number }): ReactNode {
  const t = useTranslations();
  const { key, source, name, verdict } = line;
  const id = useId();
  const isProblem = verdict.kind === "problem";
  return (
    <li className="grid grid-cols-1 items-center gap-x-4 gap-y-1 py-2 sm:grid-cols-2">
      <input
        aria-label={t("classes.register.preview.lineLabel", { number })}
        aria-describedby={id}
        aria-invalid={isProblem}
        value={name}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => onCorrect(key, target.value)}
        className="field min-h-11 aria-invalid:border-2 aria-invalid:border-danger"
      />
      <div id={id} className="text-sm">
        <p className={`font-semibold ${isProblem ? "text-danger" : ""}`}>
          {isProblem
            ? explain(t, { refusal: verdict.problem })
            : t(`classes.register.outcomes.${verdict.kind}`)}
        </p>
        {source !== name && (
          <p translate="no" className="truncate text-muted">
            <bdi>{source}</bdi>
          </p>
        )}
      </div>
    </li>
  );
}
