import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seated } from "@/app/_features/board/seats";
import { Link } from "@/app/_ui/link";
import type { Live } from "@/lib/live";
import type { OwnDuel } from "@/lib/server/duels/store";
import { MatchBoard } from "./match-board";

/** A tournament match opened by its duel URL, with a link back to the tournament. */
export function Match({
  own,
  viewer,
  classId,
}: {
  own: Live<OwnDuel>;
  viewer: Seated;
  classId: number;
}): ReactNode {
  const t = useTranslations();
  return (
    <>
      <MatchBoard key={own.topic} sent={own} viewer={{ name: viewer.name, kind: viewer.kind }} />
      <p className="pt-4 text-center">
        <Link href={`/classes/${classId}/tournament`} className="button">
          {t("duels.unavailable.tournamentLink")}
        </Link>
      </p>
    </>
  );
}
