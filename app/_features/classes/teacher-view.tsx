"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IN_LESSON } from "@/app/_transport/idle-limits";
import { RefreshNow } from "@/app/_transport/refresh";
import { useLive } from "@/app/_transport/use-live";
import { Link } from "@/app/_ui/link";
import type { Live } from "@/lib/live";
import type { ClassView } from "@/lib/server/classes/views";
import { ContestScores } from "./contest/scores";
import { Now } from "./now";
import { PART_PATHS, type Part, type PartProps } from "./parts";
import type { Order } from "./pupils/columns";
import { PupilTable } from "./pupils/pupil-table";
import { ClassLeaderboard } from "./scores";
import { Teachers } from "./teachers/staff";
import { ClassSettings, Invitation, type JoinPage } from "./teaching";

/** The class as the server drew it, the part to show, the table's sort order, and the join page. */
type Props = { sent: Live<ClassView>; part: Part; order: Order; join: JoinPage };

const PARTS: Record<Part, (props: PartProps) => ReactNode> = {
  now: Now,
  pupils: Pupils,
  settings: Settings,
};

/** A class's page for its teacher, in one of its three parts. */
export function TeacherView({ sent, part, order, join }: Props): ReactNode {
  const t = useTranslations();
  const view = useLive(sent, () => IN_LESSON).data;
  const { teaching } = view;
  // Another tab may have signed in as a pupil since this page was sent.
  if (!teaching) return <RefreshNow />;
  const Shown = PARTS[part];
  return (
    <div className="page max-w-5xl gap-3 pt-4 sm:gap-5 print:block print:space-y-5">
      <h1 className="text-3xl wrap-anywhere">
        <bdi translate="no">{view.name}</bdi>
      </h1>
      <nav aria-label={t("classes.page.tabTitle")} className="tabs print:hidden">
        {(Object.keys(PARTS) as Part[]).map((each) => (
          <Link
            key={each}
            href={`/classes/${view.id}${PART_PATHS[each]}`}
            aria-current={each === part ? "page" : undefined}
          >
            {t(`classes.parts.${each}`)}
          </Link>
        ))}
      </nav>
      <Shown view={view} teaching={teaching} order={order} join={join} />
    </div>
  );
}

/** The table of pupils, with the way to their register and cards, and the class's scores. */
function Pupils({ view, teaching, order }: PartProps): ReactNode {
  return (
    <>
      <PupilTable {...teaching} order={order} />
      <div
        className={`grid grid-cols-1 items-start gap-5 print:hidden ${view.contest ? "lg:grid-cols-2" : ""}`}
      >
        <ContestScores view={view} />
        <ClassLeaderboard view={view} />
      </div>
    </>
  );
}

/** The class's code, its teachers, and what can be changed about it. */
function Settings({ teaching: { classroom, staff }, join }: PartProps): ReactNode {
  return (
    <>
      <Invitation classroom={classroom} join={join} />
      <ClassSettings classroom={classroom} />
      <Teachers classId={classroom.id} staff={staff} origin={new URL(join.address).origin} />
    </>
  );
}
