import type { Metadata } from "next";
import type { ReactNode } from "react";
import { climbOf, LEVELS, RUN_TO_PASS, type Climb } from "@/lib/ranking/ladder";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { currentGames } from "@/lib/server/games/store";
import { Panel } from "../_components/panel";
import { PlayButton } from "../_components/play-button";
import { nameLevel } from "../_words/phrases";
import { LevelList } from "./level-list";

export const metadata: Metadata = { title: "Ladder" };

/** The twelve levels, and how far the player has climbed. */
export default async function LadderPage(): Promise<ReactNode> {
  const player = await currentViewer();
  const { passed, run } = climbOf(
    player ? await currentGames(context().db, player.id, "ladder") : [],
  );
  return (
    <div className="page gap-4">
      <h1>The ladder</h1>
      <p className="text-muted">
        The computer plays perfectly, but you see the start and choose who goes first, so every game
        can be won. Three wins in a row pass a level. A loss resets the run, and never costs a
        level.
      </p>
      {passed === LEVELS.length ? <Summit /> : <NextLevel passed={passed} run={run} />}
      <LevelList passed={passed} />
    </div>
  );
}

/** The level being played, the run so far, and the way into its next game. */
function NextLevel({ passed, run }: Climb): ReactNode {
  return (
    <Panel title={`Level ${passed + 1}: ${nameLevel(LEVELS[passed]!)}`}>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <p className="font-semibold">
          <span aria-hidden className="mr-2 text-xl tracking-widest text-player">
            {"●".repeat(run).padEnd(RUN_TO_PASS, "○")}
          </span>
          {run} of {RUN_TO_PASS} wins in a row
        </p>
        <PlayButton request={{ mode: "ladder" }} />
      </div>
    </Panel>
  );
}

/** The finish, for a player who has passed every level. */
function Summit(): ReactNode {
  return (
    <section className="grid justify-items-center gap-3 rounded-3xl bg-player px-5 py-10 text-center text-paper">
      <p aria-hidden className="text-7xl font-extrabold tracking-tighter motion-safe:animate-drop">
        12/12
      </p>
      <h2 className="text-3xl">You have climbed the whole ladder</h2>
      <p>
        Twelve levels against a computer that never slips. The daily set has new rules for you each
        day.
      </p>
      <a href="/daily" className="button border-paper bg-paper text-ink">
        Try today&apos;s set
      </a>
    </section>
  );
}
