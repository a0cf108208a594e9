import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Summit } from "@/app/_modes/ladder";
import { PlayButton } from "@/app/_modes/play-button";
import { RunDots } from "@/app/_modes/run-dots";
import { publicPage } from "@/app/_shell/public-pages";
import { Panel } from "@/app/_ui/panel";
import { LEVEL_WORDS, titleLevel } from "@/app/_words/levels";
import { climbOf, LEVELS, type Climb } from "@/lib/ranking/ladder";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { currentGames } from "@/lib/server/games/store";
import { LevelList } from "./level-list";

export const metadata: Metadata = publicPage("/ladder", {
  title: "Ladder",
  description: "Twelve levels against a computer that never slips.",
});

/** The twelve levels, and how far the player has climbed. */
export default async function LadderPage(): Promise<ReactNode> {
  const player = await currentViewer();
  const games = player ? await currentGames(context().db, player.id, "ladder") : [];
  const { passed, run } = climbOf(games);
  return (
    <div className="page gap-4 short:pt-2">
      <h1 className="short:text-2xl">Ladder</h1>
      <p className="text-muted short:order-1">
        The computer plays perfectly, but you see the start and choose who goes first, so every game
        can be won. Three wins in a row pass a level. A loss resets the run, and never costs a
        level.
      </p>
      {passed === LEVELS.length ? <Summit /> : <NextLevel passed={passed} run={run} />}
      <div className="short:order-1">
        <LevelList passed={passed} />
      </div>
    </div>
  );
}

/** The level being played, the run so far, and the button for its next game. */
function NextLevel({ passed, run }: Climb): ReactNode {
  return (
    <Panel title={titleLevel(passed + 1)} text={LEVEL_WORDS[passed]?.novelty}>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <RunDots run={run} size="size-7" />
        <PlayButton request={{ mode: "ladder" }} />
      </div>
    </Panel>
  );
}
