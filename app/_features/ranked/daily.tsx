import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { occasionAt } from "@/app/_features/account/occasions";
import { RefreshNow } from "@/app/_transport/refresh";
import { dayOfSet, endsSet, setUpTo } from "@/lib/modes/daily-games";
import { Finale, NextThing } from "./finale";
import { Marks } from "./marks";
import { PlayButton } from "./play-button";
import { ShareButton } from "./share-button";
import type { GameFacts, ModeResult } from "./view";

/** The result of a daily game, and of the whole set. */
export const daily: ModeResult = {
  Summary,
  Onward,
  occasionOf: ({ finishedDay }) => (finishedDay ? occasionAt("streak", finishedDay.streak) : null),
};

/**
 * The set's marks so far or, after its last game, the finale. The finale's `finishedDay` comes from
 * the page's server render, not from the reply to a move, so the page is refreshed if it is
 * missing.
 */
function Summary({ game, earlier, finishedDay }: GameFacts): ReactNode {
  const games = setUpTo(game, earlier);
  if (!endsSet(game)) return <Marks games={games} />;
  return (
    <>
      <Finale games={games} finished={finishedDay} />
      {!finishedDay && <RefreshNow />}
    </>
  );
}

/** The button for the set's next game or, after the last, "Share" and a link to what to try next. */
function Onward({ game, earlier, finishedDay }: GameFacts): ReactNode {
  const t = useTranslations();
  const day = dayOfSet(game);
  const games = setUpTo(game, earlier);
  if (!endsSet(game)) {
    return <PlayButton request={{ mode: "daily", day }} label={t("ui.actions.nextGame")} />;
  }
  return (
    <>
      <ShareButton main day={day} games={games} isPast={finishedDay && !finishedDay.next} />
      {finishedDay && <NextThing firstLost={finishedDay.firstLost} />}
    </>
  );
}
