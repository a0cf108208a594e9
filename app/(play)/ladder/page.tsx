import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { EmblemHeading } from "@/app/_features/emblems/emblem";
import { Summit } from "@/app/_features/ranked/ladder";
import { LevelList } from "@/app/_features/ranked/level-list";
import { NextLevel } from "@/app/_features/ranked/next-level";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { climbOf, LEVELS } from "@/lib/modes/ladder";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { currentGames } from "@/lib/server/ranked/store";

export const generateMetadata: PageMetadata = listed(
  "/ladder",
  "shell.places.ladder",
  "ranked.ladder.description",
);

/** The levels, and how far the player has climbed. */
export default async function LadderPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const player = await currentViewer();
  const games = player ? await currentGames(context().db, player.id, "ladder") : [];
  const { passed, run } = climbOf(games);
  return (
    <div data-theme="ladder" className="page gap-4 short:pt-2">
      <EmblemHeading theme="ladder" text={t("shell.places.ladder")} />
      {passed === LEVELS.length ? <Summit /> : <NextLevel passed={passed} run={run} />}
      <p className="text-muted">{t("ranked.ladder.intro")}</p>
      <LevelList passed={passed} />
    </div>
  );
}
