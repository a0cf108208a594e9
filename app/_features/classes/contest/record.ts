import type { Translate } from "@/app/_ui/words/words";
import type { ActivityRecord, Sheet, Workbook } from "../results/activity-record";
import type { Results, Value } from "../results/sheet";

/** The contests' sheet in the workbook. Scores that count are on the first sheet instead. */
export const CONTEST_RECORD: ActivityRecord = { sheet };

/** Builds the sheet of runs that were submitted but don't count, or null if there are none. */
async function sheet(workbook: Workbook): Promise<Sheet | null> {
  const { t } = workbook.words;
  const lines = listUncounted(t, workbook);
  if (lines.length === 0) return null;
  const headings = [
    t("classes.columns.name"),
    t("ui.activities.contest"),
    t("classes.workbook.score"),
    t("classes.workbook.why"),
  ];
  return { sheet: t("classes.workbook.sheets.notCounted"), table: [headings, ...lines] };
}

/** Lists the contest runs that came in but don't count, a line each. */
function listUncounted(t: Translate, { contests, members }: Results): Value[][] {
  const lines: Value[][] = [];
  for (const [index, { id }] of contests.entries()) {
    for (const { name, runs } of members) {
      const [score = null, ruling] = runs[id] ?? [];
      if (ruling === "late" || ruling === "fast") {
        lines.push([name, index + 1, score, t(`contest.scores.uncounted.${ruling}`)]);
      }
    }
  }
  return lines;
}
