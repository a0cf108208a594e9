import { titleLevel } from "@/app/_words/levels";
import { describeDay } from "@/app/_words/phrases";
import { dayOfSet, setUpTo } from "@/lib/ranking/daily";
import { runOn } from "@/lib/ranking/ladder";
import type { Mode } from "@/lib/ranking/ranked-game";
import { Marks } from "./marks";
import { RunDots } from "./run-dots";
import type { ModeView } from "./view";

/** How each ranked mode looks during play. */
export const VIEWS: Record<Mode, ModeView> = {
  classic: { title: () => "Classic · easy computer", digits: false, Badge: () => null },
  ladder: {
    title: ({ stage }) => titleLevel(stage),
    digits: true,
    Badge: ({ game, earlier }) => <RunDots run={runOn(game.stage, earlier)} size="size-4" />,
  },
  daily: {
    title: (game) => `Daily set · ${describeDay(dayOfSet(game))} · game ${game.stage}`,
    digits: true,
    Badge: ({ game, earlier }) => (
      <Marks games={setUpTo(game, earlier)} size="size-7 rounded-lg text-base" />
    ),
  },
  task: {
    title: () => "Task",
    digits: true,
    Badge: ({ task }) => task && <RunDots run={task.runBefore} needed={task.wins} size="size-4" />,
  },
};
