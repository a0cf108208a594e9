import { Flag, PersonStanding } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LEVELS, type Climb } from "@/lib/modes/ladder";
import { describeNovelty, titleLevel } from "./levels";
import { PlayButton } from "./play-button";
import { RunDots } from "./run-dots";

/** The climb so far, the level being played, its run, and the button for its next game. */
export function NextLevel({ passed, run }: Climb): ReactNode {
  const t = useTranslations();
  return (
    <section className="card grid grid-cols-1 gap-3 short:gap-1 short:py-3">
      <Steps passed={passed} />
      <div>
        <h2>{titleLevel(t, passed + 1)}</h2>
        <p className="text-muted">{describeNovelty(t, passed + 1)}</p>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <RunDots run={run} size="size-7" />
        <PlayButton request={{ mode: "ladder" }} />
      </div>
    </section>
  );
}

/** A step for each level, rising to a flag. Those passed are filled, and the player stands on the next. */
function Steps({ passed }: { passed: number }): ReactNode {
  return (
    <div aria-hidden className="flex h-28 items-end gap-0.5 pt-5 short:hidden tall:h-44">
      {LEVELS.map((_, index) => (
        <span
          key={index}
          style={{ height: `${(100 * (index + 1)) / LEVELS.length}%` }}
          className={`relative flex-1 rounded-t-sm forced-color-adjust-none *:absolute *:bottom-full *:left-1/2 *:-translate-x-1/2 ${index < passed ? "bg-player" : "bg-player/20"}`}
        >
          {index === passed && <PersonStanding className="size-7 text-player tall:size-9" />}
          {index !== passed && index === LEVELS.length - 1 && (
            <Flag className="size-5 text-muted" />
          )}
        </span>
      ))}
    </div>
  );
}
