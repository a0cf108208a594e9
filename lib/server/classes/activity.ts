import type { Context } from "../context";
import type { Prisma } from "../database/generated/client";
import type { MemberRights, TeacherRights } from "./rights";

/**
 * The data that an activity supplies to pages. Each part is plain JSON, so news can carry it.
 */
export type ActivityData = {
  /**
   * What is open, with when a teacher last began any of it, in ISO form. Every
   * member's page is sent it, so it must hold no names.
   */
  state: { begunAt: string | null };
  /** Whatever changes with the members' progress. It stays on the server, in the pulse. */
  play: unknown;
  /** The data for the projector. */
  wall: unknown;
  /** The data for the top of the teacher's page. */
  desk: unknown;
  /** One member's own status in the activity. */
  own: unknown;
};

/** An announcement of an open activity, which members see as a banner on any page. */
export type Call<Message extends string = string> = {
  /** Identifies the call. It changes for each new announcement, such as the next round. */
  name: string;
  /** Where the banner leads, below the class's own page. */
  subpage: string;
  /** The banner's words, under `classes.calls` in the catalogue. */
  message: Message;
  round?: number;
};

/** The rows of an activity that "Download my data" gives to a teacher, and to a member. */
export type Exported = {
  ofTaughtClass: Prisma.ClassroomSelect;
  ofJoinedClass: Prisma.ClassroomSelect;
  ofMembership: Prisma.MemberSelect;
};

/**
 * The server's definition of an activity that a teacher can start. It needs no delete step, because
 * an activity's rows refer to the class and are deleted with it by cascade.
 */
export type ActivityDefinition<Data extends ActivityData, Message extends string> = {
  /**
   * A subquery on `class.id` that returns no row if the class has never had the activity. Otherwise
   * it returns `state` and `play`, both as JSON.
   */
  pulseQuery: (now: Date) => Prisma.Sql;
  callOf: (state: Data["state"]) => Call<Message> | null;
  /** Null if the projector has nothing to show. */
  readWall: (ctx: Context, teacher: TeacherRights) => Promise<Data["wall"] | null>;
  readDesk: (ctx: Context, teacher: TeacherRights) => Promise<Data["desk"]>;
  /** It is called only for a class that has had the activity. */
  readOwn: (ctx: Context, member: MemberRights) => Promise<Data["own"]>;
  /** Builds a filter for classes that have not started the activity since `moment`. */
  noneSince: (moment: Date) => Prisma.ClassroomWhereInput;
  exported: Exported;
};

/** How long an activity's results stay on show after it has ended. */
export const PODIUM_MS: number = 3_600_000;
