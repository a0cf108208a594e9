import { dayOf } from "../../calendar";
import { TOP } from "../../classes/limits";
import { rolesIdOf } from "../account/session";
import type { Context } from "../context";
import type { Facts, Wanted } from "../live/facts";
import type { Reader, TopicState, Topic } from "../live/topic";
import { callsIn, type AnyCall } from "./activities";
import { readOwnContest, type OwnContest } from "./contest/entries";
import { scoresIdOf } from "./leaderboards";
import type { Pulse } from "./pulse";
import { rightsFrom, type Rights } from "./rights";
import { readScreen, type Screen } from "./screen";
import {
  readOwnEntry,
  readOwnRound,
  type OwnEntry,
  type OwnRound,
} from "./tournaments/own-tournament";
import { readClassView, type ClassView, type ViewChoice } from "./views";

// What the pages of a class listen to. Each topic names only the facts that its page shows, so that
// one pupil's game doesn't wake the whole class.

/** What a member hears on every page: what is open, their own name in the class, and whether the rule is shown. */
export type Calls = {
  classId: number;
  calls: AnyCall[];
  led: boolean;
  memberName: string;
  showsRule: boolean;
};

/** What a class's topic decides from. `ownChanges` rises when the viewer finishes something. */
type ClassFacts = Reader & Rights & { pulse: Pulse; facts: Facts; ownChanges: unknown };

const EVERY_MS: number = 1000;
const WALL_GATHERS_MS: number = 1000;
const TABLE_GATHERS_MS: number = 2000;
// Every member may have the same scores open, so a large class's are sent less often.
const GATHER_MS_PER_MEMBER: number = 50;

/** The topics of a class, by the first part of their names. */
export const CLASS_TOPICS: Map<string, (classId: number, choice: ViewChoice) => Topic<unknown>> =
  new Map(
    Object.entries({
      calls: callsTopic,
      class: classViewTopic,
      screen: screenTopic,
      results: resultsTopic,
      contest: contestTopic,
      round: roundTopic,
      points: pointsTopic,
    }),
  );

/** A member's banner. */
export function callsTopic(classId: number): Topic<Calls> {
  return topicOf(`calls.${classId}`, classId, ({ member, pulse }) => {
    if (!member) return null;
    const { activities, led, showsRule } = pulse;
    const calls = { classId, calls: callsIn(activities), led, memberName: member.name, showsRule };
    return { urgent: calls, read: async () => calls };
  });
}

/** The class's own page, for a teacher or a member. */
export function classViewTopic(classId: number, choice: ViewChoice): Topic<ClassView> {
  const name = ["class", classId, choice.leaderboard, choice.contest].filter(Boolean).join(".");
  const scoresId = scoresIdOf(classId, choice.leaderboard);

  /** Picks a teacher's facts, which are all of them, or a member's. */
  function stateFor(known: ClassFacts): TopicState<ClassView> | null {
    const { ctx, teacher, member, pulse, facts } = known;
    if (!teacher && !member) return null;
    const { activities, plays } = pulse;
    const lines = facts.scores?.[scoresId]?.lines ?? [];
    const ownLine = lines.find(([playerId]) => playerId === member?.playerId);
    const gathered = teacher
      ? allResults(ctx, pulse, TABLE_GATHERS_MS)
      : forMembers(pulse, [lines.slice(0, TOP), ownLine, plays.contest, known.ownChanges]);
    return {
      urgent: [pulse.name, pulse.showsRule, activities, member?.name, teacher !== null],
      gathered,
      read: () => readClassView(ctx, { teacher, member }, choice, pulse),
    };
  }

  return topicOf(name, classId, stateFor, [["scores", scoresId]]);
}

/** The projector. */
export function screenTopic(classId: number, { leaderboard }: ViewChoice): Topic<Screen> {
  return topicOf(`screen.${classId}.${leaderboard}`, classId, ({ ctx, teacher, pulse }) => {
    if (!teacher) return null;
    const gathered = allResults(ctx, pulse, WALL_GATHERS_MS);
    return {
      urgent: pulse.activities,
      gathered,
      read: () => readScreen(ctx, teacher, leaderboard),
    };
  });
}

/** Any other page of a teacher's that shows results. It carries no data: the page is drawn again. */
export function resultsTopic(classId: number): Topic<true> {
  return topicOf(`results.${classId}`, classId, ({ ctx, teacher, pulse }) => {
    if (!teacher) return null;
    const gathered = allResults(ctx, pulse, TABLE_GATHERS_MS);
    return { urgent: pulse.activities, gathered, read: async () => true as const };
  });
}

/** Whether a member can play in the latest contest. */
export function contestTopic(classId: number): Topic<OwnContest> {
  return topicOf(`contest.${classId}`, classId, ({ ctx, member, pulse }) => {
    if (!member) return null;
    const ownRun = pulse.plays.contest?.[member.playerId];
    return { urgent: [pulse.activities.contest, ownRun], read: () => readOwnContest(ctx, member) };
  });
}

/** The latest tournament's round, and a member's match in it. */
export function roundTopic(classId: number): Topic<OwnRound> {
  return topicOf(`round.${classId}`, classId, ({ ctx, session, member, pulse }) => {
    if (!member) return null;
    return {
      urgent: [pulse.activities.tournament, member.name],
      read: () => readOwnRound({ ctx, session }, member, pointsTopic(classId)),
    };
  });
}

/** A member's entry in the latest tournament, and the top of its ranking. */
export function pointsTopic(classId: number): Topic<OwnEntry> {
  return topicOf(`points.${classId}`, classId, ({ ctx, member, pulse }) => {
    if (!member) return null;
    const play = pulse.plays.tournament;
    return {
      urgent: [pulse.activities.tournament, play?.ready?.[member.memberId]],
      gathered: forMembers(pulse, [play?.results, pulse.roster]),
      read: () => readOwnEntry(ctx, member),
    };
  });
}

/** Makes a topic from what `stateFor` picks out of a class's pulse, given the viewer's rights there. */
function topicOf<Data>(
  name: string,
  classId: number,
  stateFor: (known: ClassFacts) => TopicState<Data> | null,
  alsoWanted: Wanted[] = [],
): Topic<Data> {
  return {
    name,
    wanted: [["pulse", String(classId)], ...alsoWanted],
    everyMs: EVERY_MS,
    stateFor: ({ ctx, session }, facts) => {
      const pulse = facts.pulse?.[classId];
      const roles = session && facts.roles?.[rolesIdOf(session)];
      if (!pulse || !roles) return null;
      const rights = rightsFrom(session, roles, classId);
      return stateFor({ ctx, session, ...rights, pulse, facts, ownChanges: roles.changes });
    },
  };
}

/** Gathers all that a teacher sees. The day is there since today's leaderboard ends at midnight. */
function allResults(ctx: Context, pulse: Pulse, ms: number): TopicState<unknown>["gathered"] {
  const { name, roster, changes, plays } = pulse;
  return { facts: [name, roster, changes, plays, dayOf(ctx.now())], ms };
}

/** Gathers scores that every member may be looking at. */
function forMembers({ members }: Pulse, facts: unknown): TopicState<unknown>["gathered"] {
  return { facts, ms: Math.max(WALL_GATHERS_MS, GATHER_MS_PER_MEMBER * members) };
}
