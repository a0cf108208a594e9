import type { ReactNode } from "react";
import type { Translate } from "@/app/_ui/words/words";
import type {
  Activities,
  ActivityName,
  Desks,
  Owns,
  States,
  Walls,
} from "@/lib/server/classes/activities";
import type { ActivityView, DeskParts, MemberParts, WallParts } from "./activity-view";
import { CONTEST_VIEW } from "./contest/view";
import { TASK_VIEW } from "./tasks/view";
import { TOURNAMENT_VIEW } from "./tournaments/view";

/** How every activity appears, the most pressing first. */
const VIEWS: { [Name in ActivityName]: ActivityView<Activities[Name]> } = {
  contest: CONTEST_VIEW,
  tournament: TOURNAMENT_VIEW,
  task: TASK_VIEW,
};

/** The activities' names, in that order. */
export const ACTIVITY_NAMES: ActivityName[] = Object.keys(VIEWS) as ActivityName[];

/** Gives an activity's part in the projector's screen, if it has anything to show. */
export function wallPartsOf<Name extends ActivityName>(
  name: Name,
  walls: Walls,
  classroom: { id: number; pupils: number },
): WallParts | null {
  const wall = walls[name];
  return wall && VIEWS[name].onWall(wall, classroom);
}

/** Gives an activity's button on the projector, if it has one. */
export function wallButtonOf<Name extends ActivityName>(
  name: Name,
  walls: Walls,
  classId: number,
): ReactNode {
  return VIEWS[name].wallButton?.(walls[name], classId);
}

/** Gives an activity's part in the teacher's page. */
export function deskPartsOf<Name extends ActivityName>(
  name: Name,
  desks: Desks,
  classId: number,
  t: Translate,
): DeskParts {
  return VIEWS[name].onDesk(desks[name], classId, t);
}

/** Gives an activity's part in a member's page. */
export function memberPartsOf<Name extends ActivityName>(
  name: Name,
  { states, owns }: { states: States; owns: Owns },
  page: { classId: number; t: Translate; runElsewhere: string | null },
): MemberParts {
  return VIEWS[name].forMember({ ...page, state: states[name], own: owns[name] });
}
