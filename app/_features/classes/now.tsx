import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { ACTIVITY_NAMES, latestFirst } from "@/lib/classes/activity-names";
import type { TaughtClass } from "@/lib/server/classes/classes";
import { showRule } from "./actions";
import type { DeskParts } from "./activity-view";
import { deskPartsOf } from "./activity-views";
import { MemberCall, useMemberActivities } from "./member-call";
import type { PartProps } from "./parts";
import { NoPupils } from "./pupils/pupil-table";
import { Invitation, UnusedQuestion } from "./teaching";

/** The teacher's remote: what is running, the latest first, and then the things to start. */
export function Now({ view, teaching, join }: PartProps): ReactNode {
  const t = useTranslations();
  const { lead } = useMemberActivities(view);
  const { classroom, desks, members, unused } = teaching;
  const parts = ACTIVITY_NAMES.map((name) => ({ name, ...deskPartsOf(name, desks, view.id, t) }));
  const running = latestFirst(view.activities).flatMap((name) =>
    parts.filter((each) => each.name === name),
  );
  const isNew = members.length === 0 && running.every(({ card }) => !card);
  return (
    <>
      {unused && <UnusedQuestion classId={view.id} />}
      <MemberCall lead={lead} />
      <div className="desk">
        {isNew && <NoPupils classId={view.id} />}
        {isNew && <Invitation classroom={classroom} join={join} />}
        {running.map(({ name, card }) => (
          <Fragment key={name}>{card}</Fragment>
        ))}
        <Starters classroom={classroom} activities={parts.toReversed()} />
      </div>
    </>
  );
}

/** The link to the projector, the way to start each activity, and the switch for the rule. */
function Starters({
  classroom,
  activities,
}: {
  classroom: TaughtClass;
  activities: DeskParts[];
}): ReactNode {
  const t = useTranslations();
  const { id, code, open, showsRule } = classroom;
  const page = `/classes/${id}`;
  return (
    <section className="card">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2>{t("classes.leading.title")}</h2>
        {open && (
          <p className="text-sm text-muted">
            {t("classes.code.title")} <strong translate="no">{code}</strong>
          </p>
        )}
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <Link href={`${page}/screen`} className="button primary px-4">
          {t("classes.leading.projectorLink")}
        </Link>
        {activities.map(({ starter }, index) => (
          <Fragment key={index}>{starter}</Fragment>
        ))}
        <Form
          action={showRule}
          submit={showsRule ? t("classes.leading.hideRule") : t("classes.leading.showRule")}
          buttonClass="button small max-w-1/2 shrink-0"
          className="flex items-center justify-between gap-x-3"
          hidden={{ classId: id, shown: String(!showsRule) }}
        >
          <p className="text-sm/tight text-muted">
            {showsRule ? t("classes.leading.ruleIsShown") : t("classes.leading.ruleIsSecret")}
          </p>
        </Form>
      </div>
      <div className="-my-2 flex flex-wrap gap-x-5 text-sm *:py-2">
        {activities.map(({ resultsLink }, index) => (
          <Fragment key={index}>{resultsLink}</Fragment>
        ))}
        <Link href={`${page}/history`} className="link">
          {t("classes.leading.historyLink")}
        </Link>
        <Link href="/teach?devices=each" className="link">
          {t("classes.leading.lessonsLink")}
        </Link>
      </div>
    </section>
  );
}
