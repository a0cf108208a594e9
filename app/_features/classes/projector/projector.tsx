"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { Fragment, useEffect, useState, type ReactNode } from "react";
import { LeaderboardTabs } from "@/app/_features/scores/leaderboard-tabs";
import { WallScreen } from "@/app/_features/wall/wall";
import { LanguageMenu } from "@/app/_shell/language/menu";
import { IN_LESSON } from "@/app/_transport/idle-limits";
import { useLive } from "@/app/_transport/use-live";
import { useWakeLock } from "@/app/_ui/browser/use-wake-lock";
import { Link } from "@/app/_ui/link";
import { ACTIVITY_NAMES } from "@/lib/classes/activity-names";
import type { Live } from "@/lib/live";
import { groupQuery } from "@/lib/query";
import type { Leaderboard } from "@/lib/scores/leaderboards";
import type { Screen } from "@/lib/server/classes/screen";
import { asksForWall } from "@/lib/wall/link";
import { wallButtonOf } from "../activity-views";
import { JoiningButton, type JoinPage } from "../teaching";
import { activitiesOn, type WallActivity } from "./activity";
import { Corner, Joining } from "./joining";
import { MostMissed, TopTen } from "./scores";

/**
 * What the URL asks to show. The latest activity comes before anything else, until `seen` holds its
 * name. `show` then asks for an earlier one.
 */
type Choice = {
  leaderboard: Leaderboard;
  missed: boolean;
  seen: string;
  show: string;
};

/** What the panel beside the names is showing. */
type Panel = "activity" | "missed" | "leaderboard";

/** The screen as the server drew it, the URL's choices, the join page, and a seed for the board. */
type Props = { sent: Live<Screen>; choice: Choice; join: JoinPage; seed: number };

/** The current data, the activities, the one on show if any, the panel, and the URL's choices. */
type Shown = {
  screen: Screen;
  activities: WallActivity[];
  activity?: WallActivity;
  panel: Panel;
  choice: Choice;
};

const ARRIVALS_END_MS: number = 30_000;

/** The projector page: the board if the address asks for it, and otherwise what the class is doing. */
export function Projector({ sent, choice, join, seed }: Props): ReactNode {
  const t = useTranslations();
  const screen = useLive(sent, () => IN_LESSON).data;
  const { classroom } = screen;
  const activities = activitiesOn(screen);
  const showsBoard = useBoardAsked(activities[0]?.at ?? 0);
  if (!showsBoard) return <ClassScreen {...{ screen, activities, choice, join }} />;
  const path = `/classes/${classroom.id}/screen`;
  const exit = (
    <Link href={path} className="button small">
      {t("classes.projector.closeBoard")}
    </Link>
  );
  return (
    <WallScreen
      path={path}
      seed={seed}
      exit={exit}
      corner={<Corner classroom={classroom} join={join} />}
    />
  );
}

/** Joining details or pairings, a panel for the activity or the scores, and the teacher's controls. */
function ClassScreen(props: Omit<Shown, "activity" | "panel"> & { join: JoinPage }): ReactNode {
  const { screen, activities, choice, join } = props;
  useWakeLock();
  const { classroom, names } = screen;
  const [latest] = activities;
  const activity =
    latest?.name === choice.seen ? activities.find(({ kind }) => kind === choice.show) : latest;
  const shown = { screen, activities, activity, panel: panelFor(activity, choice), choice };
  // A press of "How to join" holds until a teacher next begins something.
  const [pressed, setPressed] = useState<{ at?: number; isEnlarged: boolean } | null>(null);
  const isFilling = useIsFilling(names.length) && !activity;
  const codeLeads = pressed && pressed.at === latest?.at ? pressed.isEnlarged : isFilling;
  const mainColumn = codeLeads ? undefined : activity?.mainColumn;
  const isWide = mainColumn ? mainColumn.isWide : codeLeads;
  return (
    <div className={`projector ${isWide ? "" : "md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"}`}>
      {mainColumn?.content ?? (
        <Joining classroom={classroom} names={names} join={codeLeads ? join : null} />
      )}
      <div className="flex min-h-0 flex-col gap-[0.5em]">
        <Corner
          classroom={classroom}
          join={join}
          isEnlarged={codeLeads}
          onPress={() => setPressed({ at: latest?.at, isEnlarged: !codeLeads })}
        />
        <section className="card grid min-h-0 grow grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-[0.6em] px-[1.2em] py-[0.8em]">
          <PanelContent {...shown} />
        </section>
      </div>
      <Controls {...shown} />
    </div>
  );
}

/** Says whether a class that was empty is still arriving: nobody is in, or someone has just joined. */
function useIsFilling(pupils: number): boolean {
  const [isFilling, setFilling] = useState(pupils === 0);
  useEffect(() => {
    if (pupils === 0) return;
    const timer = setTimeout(() => setFilling(false), ARRIVALS_END_MS);
    return () => clearTimeout(timer);
  }, [pupils]);
  return isFilling;
}

/** Says whether the address asks for the board. When a teacher begins something, it stops asking. */
function useBoardAsked(latestAt: number): boolean {
  const isAsked = asksForWall(groupQuery(useSearchParams()));
  const [opened, setOpened] = useState({ isAsked, latestAt });
  if (opened.isAsked !== isAsked) setOpened({ isAsked, latestAt });
  const isOvertaken = isAsked && opened.isAsked && latestAt > opened.latestAt;
  useEffect(() => {
    if (isOvertaken) history.replaceState(null, "", location.pathname);
  }, [isOvertaken]);
  return isAsked && !isOvertaken;
}

/** Decides what the panel shows. */
function panelFor(activity: WallActivity | undefined, choice: Choice): Panel {
  if (activity) return "activity";
  return choice.missed ? "missed" : "leaderboard";
}

/** The panel's heading and body. */
function PanelContent({ screen, activity, panel, choice }: Shown): ReactNode {
  const t = useTranslations();
  if (panel === "activity") return activity?.panel;
  if (panel === "missed") return <MostMissed missed={screen.missed} />;
  return (
    <>
      <h2 className="text-[1.6em]">
        {t("classes.projector.leaderboard.namedTitle", {
          leaderboard: t(`scores.tabs.names.${choice.leaderboard}`),
        })}
      </h2>
      <TopTen scores={screen.top} />
    </>
  );
}

/** The controls along the foot of the screen. An activity's own replace the usual ones. */
function Controls(shown: Shown): ReactNode {
  const t = useTranslations();
  const { classroom } = shown.screen;
  return (
    <div className="projector-controls">
      <Link href={`/classes/${classroom.id}`} className="button small me-auto">
        {t("ui.actions.backToClass")}
      </Link>
      <LanguageMenu />
      <Link href={`/classes/${classroom.id}/screen?start=random`} className="button small">
        {t("wall.title")}
      </Link>
      <JoiningButton classroom={classroom} />
      <OtherActivities {...shown} />
      {shown.activity?.controls ?? <UsualControls {...shown} />}
    </div>
  );
}

/** Links to each activity that is not on show. */
function OtherActivities({ screen, activities, activity }: Shown): ReactNode {
  const t = useTranslations();
  const page = `/classes/${screen.classroom.id}/screen?seen=${activities[0]?.name}`;
  const others = activities.filter((each) => each !== activity);
  return others.map(({ kind }) => (
    <Link key={kind} href={`${page}&show=${kind}`} className="button small">
      {t(`ui.activities.${kind}`)}
    </Link>
  ));
}

/** The choice of panel, and the activities' buttons. */
function UsualControls({ screen, activities, panel, choice }: Shown): ReactNode {
  const t = useTranslations();
  const page = `/classes/${screen.classroom.id}/screen`;
  const seen = activities[0] ? `&seen=${activities[0].name}` : "";
  return (
    <>
      {!activities.some(({ hidesMissed }) => hidesMissed) && (
        <Link
          href={`${page}?missed${seen}`}
          aria-current={panel === "missed" ? "page" : undefined}
          className="button small aria-[current]:bg-ink aria-[current]:text-paper"
        >
          {t("classes.projector.missed.title")}
        </Link>
      )}
      <div className="max-w-full min-w-[min(24rem,100%)]">
        <LeaderboardTabs
          page={page}
          current={panel === "leaderboard" ? choice.leaderboard : undefined}
          extra={seen}
        />
      </div>
      {ACTIVITY_NAMES.map((name) => (
        <Fragment key={name}>{wallButtonOf(name, screen, screen.classroom.id)}</Fragment>
      ))}
    </>
  );
}
