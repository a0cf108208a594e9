"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { WhoIsIn, YouAreIn } from "@/app/_features/account/who-is-in";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { MEMBER } from "@/app/_transport/idle-limits";
import { useLive } from "@/app/_transport/use-live";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import type { PlainKey } from "@/app/_ui/words/words";
import type { PlayerKind } from "@/lib/account/kind";
import type { Live } from "@/lib/live";
import type { ClassView } from "@/lib/server/classes/views";
import { leaveClass } from "./actions";
import { ContestScores } from "./contest/scores";
import { MemberCall, useMemberActivities } from "./member-call";
import { ClassLeaderboard } from "./scores";

/** The class as the server drew it, and the member's kind of player. */
type Props = { sent: Live<ClassView>; kind: PlayerKind };

const WAYS_TO_PLAY: Record<string, PlainKey> = {
  "/daily": "shell.places.daily",
  "/ladder": "shell.places.ladder",
  "/sprint": "shell.places.sprint",
  "/duel": "shell.places.duel",
  "/practice": "shell.places.practice",
  "/learn": "shell.places.learn",
};

/**
 * A class's page for a pupil: whatever the teacher has opened, the ways to play, and the scores.
 */
export function MemberView({ sent, kind }: Props): ReactNode {
  const view = useLive(sent, () => MEMBER).data;
  const { lead, more } = useMemberActivities(view);
  return (
    <div className="page gap-5">
      <h1 className="wrap-anywhere">
        <bdi translate="no">{view.name}</bdi>
      </h1>
      {kind !== "pupil" && view.memberName && (
        <WhoIsIn name={view.memberName} guest={kind === "guest"} next="/join" />
      )}
      {kind === "pupil" && view.memberName && <Greeting name={view.memberName} />}
      <MemberCall lead={lead} />
      <WaysToPlay isMain={!lead} />
      {more}
      <ContestScores view={view} />
      <ClassLeaderboard view={view} />
      {kind !== "pupil" && <Leave classId={view.id} />}
    </div>
  );
}

/** Names the signed-in pupil and links to their card. Signing out is in the header. */
function Greeting({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
      <p className="min-w-0">
        <YouAreIn name={name} />
      </p>
      <Link href="/account" className="button small">
        {t("classes.member.cardLink")}
      </Link>
    </div>
  );
}

/** Links to the game modes. A classic game is the main button, unless an activity has a prompt. */
function WaysToPlay({ isMain }: { isMain: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <nav
      aria-label={t("classes.member.modesLabel")}
      className="grid grid-cols-2 gap-2 sm:grid-cols-3"
    >
      <div className="col-span-full">
        <PlayButton
          request={{ mode: "classic" }}
          label={isMain ? t("ui.actions.play") : t("ui.labels.classicGame")}
          buttonClass={isMain ? "button primary large" : "button small"}
        />
      </div>
      {Object.entries(WAYS_TO_PLAY).map(([href, label]) => (
        <Link key={href} href={href} className="button small">
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}

/** The form for leaving the class. */
function Leave({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <Disclosure summary={t("classes.member.leave.title")}>
      <Form
        action={leaveClass}
        submit={t("classes.member.leave.submit")}
        buttonClass="button small danger justify-self-start"
        hidden={{ classId }}
      >
        <ConfirmField>{t("classes.member.leave.confirm")}</ConfirmField>
      </Form>
    </Disclosure>
  );
}
