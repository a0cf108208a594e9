import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { describeDay } from "@/app/_features/board/words/phrases";
import { Link } from "@/app/_ui/link";
import { strong } from "@/app/_ui/tags";
import { useWords } from "@/app/_ui/words/words";
import { endOfDay, type Day } from "@/lib/calendar";
import { totalOf } from "@/lib/game/move";
import { dailySet, fixedRulesOf, LARGEST_START } from "@/lib/modes/daily";
import { GAMES_A_DAY, gamesLeft, isDayOfTiles } from "@/lib/modes/daily-games";
import { countWins } from "@/lib/modes/ranked-game";
import { learnLink, practiceLink, retryLink } from "@/lib/practice/link";
import { context } from "@/lib/server/context";
import {
  gamesOfDay,
  readFinishedDay,
  readStreak,
  type FinishedDay,
} from "@/lib/server/ranked/days";
import { Countdown } from "./countdown";
import { Finale, NextThing } from "./finale";
import { Marks, type StartedGame } from "./marks";
import { PlayButton } from "./play-button";
import { ShareButton } from "./share-button";

/** A day, and the player if there is one. */
type Props = { playerId?: number; day: Day };

/**
 * The games that a player has started from a set, how many they won and, once all five are over,
 * how that compares with other players.
 */
type PlayedSet = { games: StartedGame[]; score: number; finished?: FinishedDay };

const CARD: string = "card grid grid-cols-1 gap-4 text-center short:gap-2 short:py-3";
const BUTTONS: string = "flex flex-wrap items-start justify-center gap-2";

/** Today's rules, how far the player has got, and what they can do next. */
export async function TodaysSet({ playerId, day }: Props): Promise<ReactNode> {
  const t = await getTranslations();
  const { db, now } = context();
  const { games, score, finished } = await readSet({ playerId, day });
  const streak = playerId && !finished ? await readStreak(db, playerId, day) : 0;
  return (
    <section className={CARD}>
      <DayRules day={day} />
      {finished ? <Finale games={games} finished={finished} /> : <Marks games={games} />}
      <div className={BUTTONS}>
        {!finished && <PlayButton request={{ mode: "daily", day }} />}
        {games[0]?.outcome && <ShareButton day={day} games={games} main={Boolean(finished)} />}
        {finished && <NextThing firstLost={finished.firstLost} />}
      </div>
      {!finished && (
        <div>
          {playerId && (
            <p>
              <Score score={score} /> {t.rich("ranked.daily.streak", { streak, strong })}
            </p>
          )}
          <Countdown {...endOfDay(now())} />
        </div>
      )}
      <DayLinks day={day}>
        <Link href="/leaderboard?board=today" className="link py-2">
          {t("shell.places.leaderboard")}
        </Link>
      </DayLinks>
    </section>
  );
}

/** An earlier day's rules, the player's result if they played it, and its five games as practice. */
export async function PastSet({ playerId, day }: Props): Promise<ReactNode> {
  const t = await getTranslations();
  const { games, score, finished } = await readSet({ playerId, day });
  return (
    <section className={CARD}>
      <DayRules day={day} />
      {finished && <Finale games={games} finished={finished} />}
      {!finished && games.length > 0 && (
        <>
          <Marks games={games} />
          <p>
            <Score score={score} />
          </p>
        </>
      )}
      <p className="font-semibold">{t("ranked.daily.pastDay")}</p>
      <div className={BUTTONS}>
        {dailySet(day).map(({ rules, start }, index) => (
          <Link key={index} href={retryLink(rules, start)} className="button px-4">
            {isDayOfTiles(day)
              ? t("board.rules.tiles.grade", { grade: index + 1 })
              : t("ranked.daily.start", { start: totalOf(start) })}
          </Link>
        ))}
      </div>
      {games[0]?.outcome && (
        <div className={BUTTONS}>
          <ShareButton day={day} games={games} isPast />
        </div>
      )}
      <DayLinks day={day}>
        <Link href="/daily" className="link py-2">
          {t("ranked.daily.backToToday")}
        </Link>
      </DayLinks>
    </section>
  );
}

/** A day's date and its rules. */
function DayRules({ day }: { day: Day }): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <div className="grid gap-2 short:gap-1">
      <h2 className="eyebrow">{t("ranked.daily.rulesTitle", { day: describeDay(words, day) })}</h2>
      {isDayOfTiles(day) ? (
        <p className="text-muted">
          <strong className="block text-2xl font-extrabold tracking-tight text-balance text-ink short:text-lg">
            {t("ranked.daily.tiles")}
          </strong>{" "}
          {t("board.rules.tiles.sentence")}
        </p>
      ) : (
        <RulesLine
          rules={fixedRulesOf(day)}
          className="text-muted *:first:text-xl short:*:first:text-base"
        />
      )}
    </div>
  );
}

/** A link to learn the day's rules, which gives away none of its games, with another link beside it. */
function DayLinks({ day, children }: { day: Day; children: ReactNode }): ReactNode {
  const t = useTranslations();
  return (
    <p className="-my-2 flex flex-wrap justify-center gap-x-6">
      {isDayOfTiles(day) ? (
        <Link href={practiceLink({ grade: 1 })} className="link py-2">
          {t("ranked.daily.learnTiles")}
        </Link>
      ) : (
        <Link href={learnLink(fixedRulesOf(day), LARGEST_START)} className="link py-2">
          {t("shell.places.learn")}
        </Link>
      )}
      {children}
    </p>
  );
}

/** The score of a day that isn't finished. */
function Score({ score }: { score: number }): ReactNode {
  const t = useTranslations();
  return t.rich("ranked.daily.score", { score, total: GAMES_A_DAY, strong });
}

/** Reads how far a player has got with a day's set. */
async function readSet({ playerId, day }: Props): Promise<PlayedSet> {
  if (!playerId) return { games: [], score: 0 };
  const started = await gamesOfDay(context().db, playerId, day);
  const games = started.map(({ id, outcome }) => ({ id, outcome }));
  const score = countWins(games);
  const isDone = gamesLeft(games) === 0;
  const finished = isDone ? await readFinishedDay(context(), playerId, day) : undefined;
  return { games, score, finished };
}
