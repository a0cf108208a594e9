import type { Context } from "../context";
import type { Prisma } from "../database/generated/client";
import type { MemberRights, TeacherRights } from "./rights";

/** The kinds of data that an activity gives to pages. Each is plain JSON, so that a page can fetch it again. */
export type ActivityData = {
  /** What the class's pulse tells everyone about it. It must hold no names. */
  state: unknown;
  /** What the projector shows of it. */
  wall: unknown;
  /** What the top of the teacher's page shows of it. */
  desk: unknown;
  /** How one member stands with it. */
  own: unknown;
};

/** Something that a class's members are called to, by a banner on whichever page they are. */
export type Call<Message extends string = string> = {
  /** Changes whenever there is something new to say, such as the next round. */
  name: string;
  /** Where the banner leads, below the class's own page. */
  subpage: string;
  /** The banner's words, under `classes.calls` in the catalogue. */
  message: Message;
  round?: number;
};

/**
 * All that the server needs to know of something that a teacher can start. Nothing here deletes it:
 * its tables refer to the class, and go with it by cascade.
 */
export type ActivityDefinition<Data extends ActivityData, Message extends string> = {
  /**
   * A subquery on `class.id` that returns no row if the class has never had the activity. Otherwise it returns
   * `state`, and `play`, which is any JSON that changes when members' progress should be fetched again.
   */
  pulseQuery: (now: Date) => Prisma.Sql;
  callOf: (state: Data["state"]) => Call<Message> | null;
  /** Null if the projector has nothing to show. */
  readWall: (ctx: Context, teacher: TeacherRights) => Promise<Data["wall"] | null>;
  readDesk: (ctx: Context, teacher: TeacherRights) => Promise<Data["desk"]>;
  /** It is called only for a class that has had the activity. */
  readOwn: (ctx: Context, member: MemberRights) => Promise<Data["own"]>;
  /** Matches a class in which the activity has not been started since a moment. */
  noneSince: (moment: Date) => Prisma.ClassroomWhereInput;
  /** What "Download my data" gives a teacher of it. */
  exported: Prisma.ClassroomSelect;
};

/** How long an activity's results stay on show after it has ended. */
export const PODIUM_MS: number = 3_600_000;
