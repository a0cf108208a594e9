import type { ReactNode } from "react";
import type { Translate } from "@/app/_ui/words/words";
import type { ActivityData } from "@/lib/server/classes/activity";

/** What an activity shows on the projector. */
export type WallParts = {
  /** The value of `?seen=` that dismisses the activity. A new name shows the activity again. */
  name: string;
  /** When a teacher last began or ended any of it, in milliseconds since 1970. The latest leads. */
  at: number;
  /** What goes in the panel beside the names. */
  panel: ReactNode;
  /** Replaces the pupils' names and the join code. `isWide` gives it the wider column. */
  mainColumn?: { content: ReactNode; isWide: boolean };
  /** Set if the link to the numbers that the class misses most should be hidden. */
  hidesMissed?: boolean;
  /** Buttons that replace the projector's usual controls. */
  controls?: ReactNode;
};

/** What an activity shows on the teacher's "Now". */
export type DeskParts = {
  /** While it is running, a card with how it stands and its main button. */
  card?: ReactNode;
  /** The link or form that starts it. */
  starter?: ReactNode;
  /** A link to its latest results. */
  resultsLink?: ReactNode;
};

/** What an activity shows on a member's page. */
export type MemberParts = {
  /** A prompt for what to do now. The prompt of whatever was begun last leads the page. */
  lead: ReactNode;
  /** Content for lower down the page. `isLeading` says whether this activity's `lead` is shown. */
  more?: (isLeading: boolean) => ReactNode;
};

/**
 * What a member's page passes to an activity's view. `runElsewhere` is the path of the contest page
 * where this tab has a run in progress, if it has one.
 */
export type MemberPage<Data extends ActivityData> = {
  classId: number;
  t: Translate;
  state: Data["state"] | null;
  own: Data["own"] | null;
  runElsewhere: string | null;
};

/** How an activity appears on a class's live pages. */
export type ActivityView<Data extends ActivityData> = {
  onWall: (wall: Data["wall"], classroom: { id: number; pupils: number }) => WallParts;
  /** A button that the projector shows even when the activity isn't running. */
  wallButton?: (wall: Data["wall"] | null, classId: number) => ReactNode;
  onDesk: (desk: Data["desk"], classId: number, t: Translate) => DeskParts;
  forMember: (page: MemberPage<Data>) => MemberParts;
};
