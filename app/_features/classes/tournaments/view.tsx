import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { presetOptions } from "@/app/_features/board/words/rule-groups";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Select } from "@/app/_ui/select";
import type { Translate } from "@/app/_ui/words/words";
import { ROUND_MS } from "@/lib/duel/limits";
import type { TournamentData } from "@/lib/server/classes/tournaments/activity";
import type { TournamentReport } from "@/lib/server/classes/tournaments/views";
import type { ActivityView, DeskParts, MemberPage, MemberParts, WallParts } from "../activity-view";
import { CallCard } from "../call-card";
import { startTournament } from "./actions";
import { RoundButtons } from "./round-buttons";
import { Pairings, TournamentPanel } from "./wall";
import { describeRound, titleRound } from "./words";

/** How a tournament appears on a class's live pages. */
export const TOURNAMENT_VIEW: ActivityView<TournamentData> = {
  onWall,
  wallButton: (tournament, classId) => !tournament?.open && <StartForm classId={classId} />,
  onDesk,
  forMember,
};

/**
 * Builds the projector's view: who is ready, or the pairings once a round has begun. An open
 * tournament replaces the usual controls with its round buttons.
 */
function onWall(tournament: TournamentReport, { id: classId }: { id: number }): WallParts {
  const { id, open, round } = tournament;
  const pairings = {
    content: <Pairings classId={classId} tournament={tournament} />,
    isWide: open,
  };
  return {
    name: `${id}-${open ? round : "over"}`,
    at: Date.parse(tournament.endsAt) - (open ? ROUND_MS : 0),
    panel: <TournamentPanel tournament={tournament} />,
    mainColumn: round > 0 ? pairings : undefined,
    controls: open ? <RoundButtons classId={classId} tournament={tournament} /> : undefined,
  };
}

/**
 * Shows the open tournament or else the way to start one, with a link to any that has just ended.
 */
function onDesk(tournament: TournamentReport | null, classId: number, t: Translate): DeskParts {
  if (tournament?.open) {
    return { card: <TournamentNow classId={classId} tournament={tournament} /> };
  }
  const resultsLink = tournament && (
    <Link href={`/classes/${classId}/tournaments/${tournament.id}`} className="link">
      {t("classes.leading.resultsLink")}
    </Link>
  );
  return { starter: <StartForm classId={classId} />, resultsLink };
}

/** Prompts a member to join an open tournament, and otherwise links to the latest one. */
function forMember({ classId, t, state }: MemberPage<TournamentData>): MemberParts {
  if (!state) return { lead: null };
  const path = `/classes/${classId}/tournament`;
  const message = state.round > 0 ? "round" : "tournament";
  const text = t(`classes.calls.${message}.text`, { round: state.round });
  return {
    lead: state.open && (
      <CallCard key={path} path={path} text={text} link={t(`classes.calls.${message}.link`)} />
    ),
    more: (isLeading) =>
      !isLeading && (
        <Link href={path} className="link justify-self-start py-2">
          {t("classes.member.tournamentLink")}
        </Link>
      ),
  };
}

/** The form that starts a tournament, with a choice of rules. */
function StartForm({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <Form
      action={startTournament}
      submit={t("classes.leading.startTournament")}
      buttonClass="button small grow border-ink"
      className="starter"
      hidden={{ classId }}
    >
      <Select legend={t("ui.labels.rules")} name="preset" options={presetOptions(t)} />
    </Form>
  );
}

/** How the open tournament stands, and its two buttons. */
function TournamentNow({
  classId,
  tournament,
}: {
  classId: number;
  tournament: TournamentReport;
}): ReactNode {
  const t = useTranslations();
  return (
    <section className="card border-2 border-opponent">
      <h2>{titleRound(t, tournament)}</h2>
      <p role="status" className="text-2xl font-extrabold tracking-tight">
        {describeRound(t, tournament)}
      </p>
      <div className="flex flex-wrap items-start gap-2">
        <RoundButtons classId={classId} tournament={tournament} />
      </div>
      <Link
        href={`/classes/${classId}/tournaments/${tournament.id}`}
        className="link -my-2 justify-self-start py-2 text-sm"
      >
        {t("classes.leading.tournamentLink")}
      </Link>
    </section>
  );
}
