import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RUN_TO_PASS } from "@/lib/modes/runs";
import { range } from "@/lib/range";

/** Some wins in a row, how many are needed, and the classes that size a dot. */
type DotsProps = { run: number; needed?: number; size: string };

/** The wins in a row, as dots. */
export function RunDots({ run, needed = RUN_TO_PASS, size }: DotsProps): ReactNode {
  const t = useTranslations();
  return (
    <span
      role="img"
      aria-label={t("ranked.marks.run", { run, needed })}
      className="inline-flex flex-wrap justify-center gap-1.5"
    >
      {range(1, needed).map((win) => (
        <i key={win} className={`dot ${size} ${win <= run ? "won" : ""}`} />
      ))}
    </span>
  );
}
