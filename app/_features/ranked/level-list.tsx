import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { describeStarts } from "@/app/_features/board/words/starts";
import { Link } from "@/app/_ui/link";
import { drawGame, type Dealing } from "@/lib/game/starts";
import { LEVELS } from "@/lib/modes/ladder";
import { learnLink, practiceLink, retryLink } from "@/lib/practice/link";
import { context } from "@/lib/server/context";
import { describeNovelty, nameLevel } from "./levels";

/** Whether the player has passed a level, is on it, or has yet to unlock it. */
type State = "passed" | "next" | "locked";

const COLOURS: Record<State, string> = {
  passed: "bg-player text-paper border-player",
  next: "border-player text-player",
  locked: "border-line text-muted",
};

/** Every level, as a trail. */
export function LevelList({ passed }: { passed: number }): ReactNode {
  return (
    <ol>
      {LEVELS.map((level, index) => (
        <LevelItem
          key={index}
          level={level}
          number={index + 1}
          state={stateOfLevel(index + 1, passed)}
        />
      ))}
    </ol>
  );
}

/** Gives the state of a level, counted from 1, for a player who has passed `passed` levels. */
function stateOfLevel(number: number, passed: number): State {
  if (number <= passed) return "passed";
  return number === passed + 1 ? "next" : "locked";
}

/** A level, its number counted from 1, and its state for the player. */
type LevelProps = { level: Dealing; number: number; state: State };

/** One level. Until it is unlocked, it says only what is new in it. */
function LevelItem({ level, number, state }: LevelProps): ReactNode {
  const t = useTranslations();
  return (
    <li
      aria-current={state === "next" ? "step" : undefined}
      className="group grid grid-cols-[auto_minmax(0,1fr)] gap-x-3"
    >
      <span className="grid grid-rows-[auto_1fr] justify-items-center">
        <span
          className={`grid size-10 place-items-center rounded-full border-2 font-extrabold ${COLOURS[state]}`}
        >
          {number}
        </span>
        <i
          className={`border-s-4 group-last:hidden ${state === "passed" ? "border-player" : "border-dotted border-line"}`}
        />
      </span>
      <div className="pb-4">
        <p className="flex items-baseline justify-between gap-2 font-bold">
          <span id={`level-${number}`}>{nameLevel(t, number)}</span>{" "}
          <span className={state === "locked" ? "sr-only" : "eyebrow"}>
            {t(`ranked.ladder.states.${state}`)}
          </span>
        </p>
        {state === "locked" ? (
          <p className="text-sm text-muted">{describeNovelty(t, number)}</p>
        ) : (
          <LevelDetails level={level} number={number} state={state} />
        )}
      </div>
    </li>
  );
}

/** A level's rules and starts. Once passed, it links to practice under those rules. */
function LevelDetails({ level, number, state }: LevelProps): ReactNode {
  const t = useTranslations();
  return (
    <>
      <RulesLine {...level} className="text-sm text-muted" />
      <p className="flex flex-wrap items-center gap-x-4 text-sm text-muted *:py-1">
        <span>{describeStarts(t, level)}</span>
        {"rules" in level && level.heaps === 1 && (
          <Link
            href={learnLink(level.rules, level.high)}
            aria-describedby={`level-${number}`}
            className="link"
          >
            {t("shell.places.learn")}
          </Link>
        )}
        {state === "passed" && (
          <Link href={linkToPractice(level)} className="link">
            {t("ranked.ladder.practiseLevel", { level: number })}
          </Link>
        )}
      </p>
    </>
  );
}

/** Links to a practice game such as a level deals. */
function linkToPractice(level: Dealing): string {
  if ("grade" in level) return practiceLink(level);
  const { rules, start } = drawGame(level, context().random);
  return retryLink(rules, start);
}
