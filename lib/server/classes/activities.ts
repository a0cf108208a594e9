import type { Context } from "../context";
import type { ActivityDefinition, Call } from "./activity";
import { CONTEST, type ContestData } from "./contest/activity";
import type { MemberRights, TeacherRights } from "./rights";
import { TASK, type TaskData } from "./tasks/activity";
import { TOURNAMENT, type TournamentData } from "./tournaments/activity";

/** The data of each activity, by its name. */
export type Activities = { contest: ContestData; tournament: TournamentData; task: TaskData };

/** The name of something that a teacher can start. */
export type ActivityName = keyof Activities;

/** A call to any activity. */
export type AnyCall = Call<ActivityName | "round">;

/** What the pulse says of each activity, or null if the class has never had it. */
export type States = { [Name in ActivityName]: Activities[Name]["state"] | null };

/** What the projector has of each activity. */
export type Walls = { [Name in ActivityName]: Activities[Name]["wall"] | null };

/** What the teacher's page has of each activity. */
export type Desks = { [Name in ActivityName]: Activities[Name]["desk"] };

/** How a member stands with each activity, or null if the class has never had it. */
export type Owns = { [Name in ActivityName]: Activities[Name]["own"] | null };

/** Every activity, the most pressing first. */
export const ACTIVITIES: {
  [Name in ActivityName]: ActivityDefinition<Activities[Name], AnyCall["message"]>;
} = { contest: CONTEST, tournament: TOURNAMENT, task: TASK };

/** The activities' names, in that order. */
export const ACTIVITY_NAMES: ActivityName[] = Object.keys(ACTIVITIES) as ActivityName[];

/** Lists what a class is being called to, the most pressing first. */
export function callsIn(states: States): AnyCall[] {
  return ACTIVITY_NAMES.flatMap((name) => callTo(name, states) ?? []);
}

/** Reads every activity for the projector. */
export function readWalls(ctx: Context, teacher: TeacherRights): Promise<Walls> {
  return readEach((name) => ACTIVITIES[name].readWall(ctx, teacher));
}

/** Reads every activity for the teacher's page. */
export function readDesks(ctx: Context, teacher: TeacherRights): Promise<Desks> {
  return readEach((name) => ACTIVITIES[name].readDesk(ctx, teacher));
}

/** Reads how a member stands with each activity that their class has had. The others cost no query. */
export function readOwns(ctx: Context, member: MemberRights, states: States): Promise<Owns> {
  return readEach(async (name) => states[name] && ACTIVITIES[name].readOwn(ctx, member));
}

/** Gives one activity's call, if it has one. */
function callTo<Name extends ActivityName>(name: Name, states: States): AnyCall | null {
  const state = states[name];
  return state && ACTIVITIES[name].callOf(state);
}

/** Reads something for every activity at once, and gives the results by name. */
async function readEach<Results>(read: (name: ActivityName) => Promise<unknown>): Promise<Results> {
  const entries = await Promise.all(ACTIVITY_NAMES.map(async (name) => [name, await read(name)]));
  return Object.fromEntries(entries);
}
