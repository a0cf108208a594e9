import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import type { DeskParts } from "./activity-view";

/** A class, and what each activity shows on the teacher's page, highest priority first. */
type Props = { classId: number; activities: DeskParts[] };

/** The top of a teacher's page: what is going on, and the ways to start something. */
export function Leading({ classId, activities }: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 md:*:only:col-span-2 print:hidden">
      {activities.flatMap(({ cards }) => cards.slice(0, 1))}
      <Starters classId={classId} activities={activities} />
      {activities.flatMap(({ cards }) => cards.slice(1))}
    </div>
  );
}

/** The link to the projector, and the way to start each activity. */
function Starters({ classId, activities }: Props): ReactNode {
  const t = useTranslations();
  const page = `/classes/${classId}`;
  const heading = activities.find((activity) => activity.heading)?.heading;
  const isProjectorMain = !activities.some(({ hasMainButton }) => hasMainButton);
  return (
    <section className="card @container grid grid-cols-1 content-start gap-3">
      <h2>{heading ?? t("classes.leading.title")}</h2>
      <div className="grid grid-cols-1 gap-x-8 gap-y-3 @2xl:grid-cols-2">
        <Link href={`${page}/screen`} className={isProjectorMain ? "button primary" : "button"}>
          {t("classes.leading.projectorLink")}
        </Link>
        {activities.toReversed().map(({ starter }, index) => (
          <Fragment key={index}>{starter}</Fragment>
        ))}
      </div>
      <div className="flex flex-wrap gap-x-5 text-sm *:py-2">
        {activities.map(({ resultsLink }, index) => (
          <Fragment key={index}>{resultsLink}</Fragment>
        ))}
        <Link href={`${page}/history`} className="link">
          {t("classes.leading.historyLink")}
        </Link>
        <Link href="/teach" className="link">
          {t("classes.leading.lessonsLink")}
        </Link>
      </div>
    </section>
  );
}
