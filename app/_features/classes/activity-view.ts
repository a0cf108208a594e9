import type { ReactNode } from "react";
import type { Translate } from "@/app/_ui/words/words";
import type { ActivityData } from "@/lib/server/classes/activity";

/** An activity's part in the projector's screen. */
export type WallParts = {
  /** Marks it as seen in the address. A new name brings it back onto the screen. */
  name: string;
  /** When it was set or ends, in milliseconds since 1970. The latest is shown, so `Infinity` always is. */
  at: number;
  /** What goes in the panel beside the names. */
  panel: ReactNode;
  /** What takes the place of the names and the code, and whether that needs the wider column. */
  stage?: { content: ReactNode; isWide: boolean };
  /** Buttons that take the place of the usual ones. */
  controls?: ReactNode;
};

/** An activity's part in the top of the teacher's page. */
export type DeskParts = {
  isRunning: boolean;
  /** Cards on what is running. The first goes before the ways to start something, and the rest after. */
  cards: ReactNode[];
  /** The link or form that starts it. */
  starter: ReactNode;
  /** A heading for the ways to start something, in place of the usual one. */
  heading?: string;
  /** A link to its latest results. */
  resultsLink?: ReactNode;
  /** Set if one of its cards has the page's main button. */
  hasMainButton?: boolean;
};

/** An activity's part in a member's page. */
export type MemberParts = {
  /** What it asks the member to do now, if anything. Only the most pressing activity's is shown. */
  lead: ReactNode;
  /** What goes further down the page, given whether its lead is the one that is shown. */
  more?: (isLeading: boolean) => ReactNode;
};

/** What a member's page knows. `runElsewhere` is the page of a run that this tab has in play, if any. */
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
  /** A button that the projector has even when the activity isn't running. */
  wallButton?: (wall: Data["wall"] | null, classId: number) => ReactNode;
  onDesk: (desk: Data["desk"], classId: number, t: Translate) => DeskParts;
  forMember: (page: MemberPage<Data>) => MemberParts;
};
