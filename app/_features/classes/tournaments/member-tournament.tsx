"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { MatchBoard } from "@/app/_features/duels/match-board";
import { RankingTable, type RankingLine } from "@/app/_features/scores/ranking-table";
import { memberPace } from "@/app/_transport/paces";
import { ArrivalHeading } from "@/app/_ui/arrival-heading";
import { Confetti } from "@/app/_ui/confetti";
import { Figure } from "@/app/_ui/figure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { tabTitle } from "@/app/_ui/tab-title";
import { PRESETS } from "@/lib/game/presets";
import type { OwnEntry, OwnTournament } from "@/lib/server/classes/tournaments/own-tournament";
import type { Tournament } from "@/lib/server/classes/tournaments/store";
import type { Placing } from "@/lib/server/classes/tournaments/views";
import { PollNotice } from "../poll-notice";
import { useLiveView, type Addresses, type Liveness } from "../use-live-view";
import { sayReady } from "./actions";
import { titleRound } from "./words";

/** The server-rendered data, the addresses to poll, the class, and the member's name in it. */
type Props = { sent: OwnTournament; addresses: Addresses; classId: number; name: string };

// A new round is fetched at once. Points are fetched less often, since the whole class asks.
const LIVENESS: Liveness = { pace: memberPace, rosterMs: 10_000, playMs: 10_000 };
const PODIUM_PLACES: number = 3;

/** A member's tournament page: their board while they have a match, and otherwise the lobby. */
export function MemberTournament({ sent, addresses, classId, name }: Props): ReactNode {
  const [{ tournament, match, entry }, status] = useLiveView(sent, addresses, LIVENESS);
  // A new board takes the place of a page that may have been scrolled.
  const token = match?.token;
  useEffect(() => {
    if (token) scrollTo(0, 0);
  }, [token]);
  const [hadBoard, setHadBoard] = useState(false);
  if (match && !hadBoard) setHadBoard(true);
  if (!match) {
    return (
      <>
        <Lobby classId={classId} tournament={tournament} entry={entry} hadBoard={hadBoard} />
        <PollNotice status={status} />
      </>
    );
  }
  return (
    <MatchBoard
      key={match.token}
      stored={match}
      viewer={{ name, kind: "pupil" }}
      after={({ left }) => (
        <div className="grid grid-cols-1 gap-4">
          <Readiness classId={classId} ready={entry?.ready ?? left !== match.role} />
          {entry && <Points entry={entry} />}
          <PollNotice status={status} />
        </div>
      )}
    />
  );
}

/** A class, its latest tournament if it has had one, and the member's entry in that tournament. */
type LobbyProps = {
  classId: number;
  tournament: Tournament | null;
  entry: OwnEntry | null;
  /** Whether the lobby replaces a board, and so must take over the focus and the tab's title. */
  hadBoard: boolean;
};

/** What a member sees before their first round, while they sit out, and when it is all over. */
function Lobby({ classId, tournament, entry, hadBoard }: LobbyProps): ReactNode {
  const t = useTranslations();
  useEffect(() => {
    if (hadBoard) document.title = tabTitle(t("ui.activities.tournament"));
  }, [hadBoard, t]);
  const Heading = hadBoard ? ArrivalHeading : "h1";
  const own = entry?.own;
  const isOnPodium =
    tournament?.open === false && own && own.score > 0 && own.rank <= PODIUM_PLACES;
  return (
    <div className="page relative max-w-md gap-4 text-center">
      <Heading aria-live="polite">
        {tournament ? titleRound(t, tournament) : t("ui.activities.tournament")}
      </Heading>
      {isOnPodium && <Confetti />}
      {!tournament && <p>{t("tournaments.member.empty")}</p>}
      {tournament?.open && (
        <>
          <RulesLine {...PRESETS[tournament.preset]} className="font-semibold" />
          <p className="text-muted">{t("tournaments.member.intro")}</p>
          <Readiness classId={classId} ready={entry?.ready ?? false} />
        </>
      )}
      {entry && tournament && tournament.round > 0 && <Points entry={entry} />}
      <Link
        href={`/classes/${classId}`}
        className={tournament?.open ? "link justify-self-center py-2" : "button primary"}
      >
        {t("ui.actions.backToClass")}
      </Link>
    </div>
  );
}

/** The "Ready" button or, once the member is ready, a waiting message and a button to sit out. */
function Readiness({ classId, ready }: { classId: number; ready: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <Form
      action={sayReady}
      submit={ready ? t("tournaments.member.sitOut") : t("tournaments.member.ready")}
      buttonClass={ready ? "button small justify-self-center" : "button primary large"}
      hidden={{ classId, ready: String(!ready) }}
    >
      <p aria-live="polite" className="text-xl font-extrabold">
        {ready ? t("tournaments.member.waiting") : t("tournaments.member.readyHelp")}
      </p>
    </Form>
  );
}

/** The member's own points and rank, and the top of the ranking. */
function Points({ entry: { own, top } }: { entry: OwnEntry }): ReactNode {
  const t = useTranslations();
  /** Makes a line of the table. */
  function lineOf({ id, ...placing }: Placing): RankingLine {
    return { ...placing, isOwn: id === own?.id };
  }

  return (
    <>
      {own && (
        <div className="flex justify-center gap-10">
          <Figure label={t("tournaments.member.points")} value={own.score} />
          {top.length > 0 && <Figure label={t("tournaments.member.place")} value={own.rank} />}
        </div>
      )}
      {top.length > 0 && <RankingTable lines={top.map(lineOf)} />}
    </>
  );
}
