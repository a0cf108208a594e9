import { namePreset } from "@/app/_features/board/words/rule-groups";
import type { Words } from "@/app/_ui/words/words";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { listTournaments, readAllPoints } from "@/lib/server/classes/tournaments/store";
import { context } from "@/lib/server/context";
import {
  dayOn,
  type ActivityRecord,
  type HistoryList,
  type Sheet,
  type Workbook,
} from "../results/activity-record";

/** The tournaments' sheet in the workbook, and their list on the history page. */
export const TOURNAMENT_RECORD: ActivityRecord = { sheet, history };

/** Builds the tournaments sheet: a row for each member, and a column of points per tournament. */
async function sheet({ words, teacher, members, clock }: Workbook): Promise<Sheet | null> {
  const { t } = words;
  const tournaments = await listTournaments(context(), teacher);
  if (tournaments.length === 0) return null;
  const points = await readAllPoints(context().db, teacher);
  const headings = tournaments.map(({ preset, startedAt }, index) =>
    t("classes.workbook.tournament", {
      number: index + 1,
      day: dayOn(words, clock, startedAt),
      rules: namePreset(t, preset),
    }),
  );
  const lines = members.map(({ id, name }) => [
    name,
    ...tournaments.map((tournament) => points.get(id)?.[tournament.id] ?? null),
  ]);
  return {
    sheet: t("classes.workbook.sheets.tournaments"),
    table: [[t("classes.columns.name"), ...headings], ...lines],
  };
}

/** Lists every tournament that a class has held. */
async function history({ t }: Words, teacher: TeacherRights): Promise<HistoryList> {
  const tournaments = await listTournaments(context(), teacher);
  const entries = tournaments.map(({ id, preset, round, startedAt, open }) => ({
    subpage: `tournaments/${id}`,
    title: namePreset(t, preset),
    text: t("classes.history.roundsPlayed", { rounds: round }),
    began: startedAt,
    open,
  }));
  return { title: t("classes.history.tournaments"), entries };
}
