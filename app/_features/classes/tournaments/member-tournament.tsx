"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { MatchBoard } from "@/app/_features/duels/match-board";
import { RankingTable, type RankingLine } from "@/app/_features/scores/ranking-table";
import { MEMBER } from "@/app/_transport/idle-limits";
import { useLive } from "@/app/_transport/use-live";
import { ArrivalHeading } from "@/app/_ui/arrival-heading";
import { Confetti } from "@/app/_ui/confetti";
import { Figure } from "@/app/_ui/figure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { tabTitle } from "@/app/_ui/tab-title";
import { PRESETS } from "@/lib/game/presets";
import type { Live } from "@/lib/live";
import type { OwnEntry, OwnRound } from "@/lib/server/classes/tournaments/own-tournament";
import type { Placing } from "@/lib/server/classes/tournaments/views";
import { sayReady } from "./actions";
import { titleRound } from "./words";

const PODIUM_PLACES: number = 3;

/** A member's tournament page: their board while they have a match, and otherwise the lobby. */
export function MemberTournament({ sent }: { sent: Live<OwnRound> }): ReactNode {
  const round = useLive(sent, () => MEMBER).data;
  const { match } = round;
  // A new board takes the place of a page that may have been scrolled.
  const token = match?.data.token;
  useEffect(() => {
    if (token) scrollTo(0, 0);
  }, [token]);
  const [hadBoard, setHadBoard] = useState(false);
  if (match && !hadBoard) setHadBoard(true);
  if (!match) return <Lobby round={round} hadBoard={hadBoard} />;
  return (
    <MatchBoard
      key={token}
      sent={match}
      viewer={{ name: round.memberName, kind: "pupil" }}
      after={({ left }) => <AfterMatch round={round} hasLeft={left === match.data.role} />}
    />
  );
}

/** What a member sees under a match that is over: whether they are ready, and the points. */
function AfterMatch({ round, hasLeft }: { round: OwnRound; hasLeft: boolean }): ReactNode {
  const entry = useLive(round.entry, () => MEMBER).data;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Readiness classId={round.classId} ready={entry?.ready ?? !hasLeft} />
      {entry && <Points entry={entry} />}
    </div>
  );
}

/**
 * What a member sees before their first round, while they sit out, and when it is all over. If it
 * replaces a board, it takes over the focus and the tab's title.
 */
function Lobby({ round, hadBoard }: { round: OwnRound; hadBoard: boolean }): ReactNode {
  const t = useTranslations();
  const { classId, tournament } = round;
  const entry = useLive(round.entry, () => MEMBER).data;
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
      {entry?.forfeited && (
        <p className="font-semibold text-opponent">
          {t("tournaments.member.forfeited", { round: entry.forfeited })}
        </p>
      )}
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
