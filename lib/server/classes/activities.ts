import { ACTIVITY_NAMES, latestFirst, type ActivityName } from "../../classes/activity-names";
import type { Context } from "../context";
import type { ActivityDefinition, Call } from "./activity";
import { CONTEST, type ContestData } from "./contest/activity";
import type { MemberRights, TeacherRights } from "./rights";
import { TASK, type TaskData } from "./tasks/activity";
import { TOURNAMENT, type TournamentData } from "./tournaments/activity";

/** The data of each activity, by its name. */
export type Activities = { contest: ContestData; tournament: TournamentData; task: TaskData };

/** A banner's announcement, for any of the activities. */
export type AnyCall = Call<ActivityName | "round">;

/** The state of each activity that the class has ever had. */
export type States = { [Name in ActivityName]?: Activities[Name]["state"] };

/** The members' progress in each activity that the class has ever had. */
export type Plays = { [Name in ActivityName]?: Activities[Name]["play"] };

/** Each activity's data for the projector. */
export type Walls = { [Name in ActivityName]: Activities[Name]["wall"] | null };

/** Each activity's data for the teacher's page. */
export type Desks = { [Name in ActivityName]: Activities[Name]["desk"] };

/** A member's own status in each activity, or null if the class has never had that activity. */
export type Owns = { [Name in ActivityName]: Activities[Name]["own"] | null };

/** Each activity's definition. */
export const ACTIVITIES: {
  [Name in ActivityName]: ActivityDefinition<Activities[Name], AnyCall["message"]>;
} = { contest: CONTEST, tournament: TOURNAMENT, task: TASK };

/** Lists the banner announcements for a class's open activities, the latest first. */
export function callsIn(states: States): AnyCall[] {
  return latestFirst(states).flatMap((name) => callTo(name, states) ?? []);
}

/** Reads every activity for the projector. */
export function readWalls(ctx: Context, teacher: TeacherRights): Promise<Walls> {
  return readEach((name) => ACTIVITIES[name].readWall(ctx, teacher));
}

/** Reads every activity for the teacher's page. */
export function readDesks(ctx: Context, teacher: TeacherRights): Promise<Desks> {
  return readEach((name) => ACTIVITIES[name].readDesk(ctx, teacher));
}

/** Reads a member's status in each activity, with no query for any that the class has never had. */
export function readOwns(ctx: Context, member: MemberRights, states: States): Promise<Owns> {
  return readEach(async (name) => (states[name] ? ACTIVITIES[name].readOwn(ctx, member) : null));
}

/** Gives one activity's call, if it has one. */
function callTo<Name extends ActivityName>(name: Name, states: States): AnyCall | null {
  const state = states[name];
  return state ? ACTIVITIES[name].callOf(state) : null;
}

/** Reads something for every activity at once, and gives the results by name. */
async function readEach<Results>(read: (name: ActivityName) => Promise<unknown>): Promise<Results> {
  const entries = await Promise.all(ACTIVITY_NAMES.map(async (name) => [name, await read(name)]));
  return Object.fromEntries(entries);
}
