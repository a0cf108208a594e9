import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/app/_ui/panel";
import type { Climb } from "@/lib/modes/ladder";
import { describeNovelty, titleLevel } from "./levels";
import { PlayButton } from "./play-button";
import { RunDots } from "./run-dots";

/** The level being played, the run so far, and the button for its next game. */
export function NextLevel({ passed, run }: Climb): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={titleLevel(t, passed + 1)} text={describeNovelty(t, passed + 1)}>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <RunDots run={run} size="size-7" />
        <PlayButton request={{ mode: "ladder" }} />
      </div>
    </Panel>
  );
}
