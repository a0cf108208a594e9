import { GAMES_A_DAY } from "@/lib/ranking/daily";
import { PlayButton } from "../play-button";
import type { ModeView } from "./view";

/** The daily set, as players see it. */
export const daily: ModeView<"daily"> = {
  title: ({ day, stage }) => `Daily ${day}, game ${stage}`,
  subtitle: "",
  digits: true,
  scoreName: "Wins in this set",
  leaderboards: {
    today: { label: "Today", scoring: "your wins in today's set of five; the day is the UTC date" },
    week: { label: "Week", scoring: "the sum of your daily scores from Monday to Sunday" },
  },
  NextSteps: ({ game: { mode, stage, day }, review }) => (
    <>
      {stage < GAMES_A_DAY ? (
        <PlayButton request={{ mode, day: day! }} label="Next game" />
      ) : (
        <a href={`/daily?day=${day}`} className="button primary">
          Your day
        </a>
      )}
      {review}
    </>
  ),
};
