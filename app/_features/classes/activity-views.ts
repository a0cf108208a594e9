import type { ReactNode } from "react";
import type { Translate } from "@/app/_ui/words/words";
import type { ActivityName } from "@/lib/classes/activity-names";
import type { Activities, Desks, Owns, States, Walls } from "@/lib/server/classes/activities";
import type { ActivityView, DeskParts, MemberParts, WallParts } from "./activity-view";
import { CONTEST_VIEW } from "./contest/view";
import { TASK_VIEW } from "./tasks/view";
import { TOURNAMENT_VIEW } from "./tournaments/view";

/** Each activity's view. */
const VIEWS: { [Name in ActivityName]: ActivityView<Activities[Name]> } = {
  contest: CONTEST_VIEW,
  tournament: TOURNAMENT_VIEW,
  task: TASK_VIEW,
};

/** Returns what an activity shows on the projector, or null if it has nothing to show. */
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

/** Returns what an activity shows on the teacher's page. */
export function deskPartsOf<Name extends ActivityName>(
  name: Name,
  desks: Desks,
  classId: number,
  t: Translate,
): DeskParts {
  return VIEWS[name].onDesk(desks[name], classId, t);
}

/** Returns what an activity shows on a member's page. */
export function memberPartsOf<Name extends ActivityName>(
  name: Name,
  { states, owns }: { states: States; owns: Owns },
  page: { classId: number; t: Translate; runElsewhere: string | null },
): MemberParts {
  return VIEWS[name].forMember({ ...page, state: states[name] ?? null, own: owns[name] });
}
