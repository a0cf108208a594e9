import type { ReactNode } from "react";
import { useWords } from "@/app/_ui/words/words";
import type { WallContest } from "@/lib/server/classes/contest/activity";
import { Podium, TopTen } from "../projector/scores";
import { TimeLeft } from "./time-left";
import { caveatOn } from "./words";

/** A contest: the time left and the scores so far, and its podium once nobody is playing. */
export function ContestPanel({
  contest,
  pupils,
}: {
  contest: WallContest;
  pupils: number;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const { open, scores, finished, playing } = contest;
  const isOver = !open && playing === 0;
  const caveat = caveatOn(words, contest);
  return (
    <>
      <div className="flex items-center justify-between gap-[1em]">
        <div>
          <h2 className="text-[1.6em]/tight">
            {open ? t("ui.activities.contest") : t("contest.projector.over")}
          </h2>
          <p className="text-muted">
            {playing > 0
              ? t("contest.projector.finishedAndPlaying", { finished, pupils, playing })
              : t("contest.projector.finished", { finished, pupils })}
          </p>
          {open && <p className="font-bold">{t("contest.projector.instructions")}</p>}
          {caveat && <p className="text-[0.8em] font-bold text-opponent">{caveat}</p>}
        </div>
        {open && <TimeLeft serverNow={contest.readAt} endsAt={contest.endsAt} />}
      </div>
      {isOver ? <Podium scores={scores} inPoints={contest.noLives} /> : <TopTen scores={scores} />}
    </>
  );
}
