import { describeDay } from "@/app/_features/board/words/phrases";
import { dayOfSet, setUpTo } from "@/lib/modes/daily-games";
import type { Mode } from "@/lib/modes/ranked-game";
import { runOn } from "@/lib/modes/runs";
import { titleLevel } from "./levels";
import { Marks } from "./marks";
import { RunDots } from "./run-dots";
import type { ModeView } from "./view";

/** How each ranked mode looks during play. */
export const VIEWS: Record<Mode, ModeView> = {
  classic: { title: ({ t }) => t("ranked.titles.classic"), digits: false, Badge: () => null },
  ladder: {
    title: ({ t }, { stage }) => titleLevel(t, stage),
    digits: true,
    Badge: ({ game, earlier }) => <RunDots run={runOn(game.stage, earlier)} size="size-4" />,
  },
  daily: {
    title: (words, game) =>
      words.t("ranked.titles.daily", {
        day: describeDay(words, dayOfSet(game)),
        number: game.stage,
      }),
    digits: true,
    Badge: ({ game, earlier }) => (
      <Marks games={setUpTo(game, earlier)} size="size-7 rounded-lg text-base" />
    ),
  },
  task: {
    title: ({ t }) => t("ui.activities.task"),
    digits: true,
    Badge: ({ task }) => task && <RunDots run={task.runBefore} needed={task.wins} size="size-4" />,
  },
};
