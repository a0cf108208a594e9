import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { joinAddress } from "@/app/_features/classes/joining/join-address";
import { PupilCard } from "@/app/_features/classes/pupils/pupil-card";
import { findOwnCard } from "@/lib/server/classes/cards";
import { context } from "@/lib/server/context";

/** A pupil's own card, and whom to ask about their name and their record. */
export async function PupilPanel({ playerId }: { playerId: number }): Promise<ReactNode> {
  const t = await getTranslations();
  const card = await findOwnCard(context().db, playerId);
  return (
    <>
      <p className="text-muted">{t("account.pupil.cardHelp")}</p>
      {card && <PupilCard card={card} joinAddress={await joinAddress()} />}
      <p className="text-muted">{t("account.pupil.teacherRights")}</p>
    </>
  );
}
