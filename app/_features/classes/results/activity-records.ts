import type { ActivityName } from "@/lib/classes/activity-names";
import { CONTEST_RECORD } from "../contest/record";
import { TASK_RECORD } from "../tasks/record";
import { TOURNAMENT_RECORD } from "../tournaments/record";
import type { ActivityRecord } from "./activity-record";

/** Each activity's workbook sheet and history list, in the order of the sheets. */
export const ACTIVITY_RECORDS: Record<ActivityName, ActivityRecord> = {
  contest: CONTEST_RECORD,
  task: TASK_RECORD,
  tournament: TOURNAMENT_RECORD,
};
