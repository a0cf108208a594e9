import { PlayButton } from "../play-button";
import type { ModeView } from "./view";

/** The ladder, as players see it. */
export const ladder: ModeView<"ladder"> = {
  title: ({ stage }) => `Ladder, level ${stage}`,
  subtitle: "",
  digits: true,
  scoreName: "Levels passed",
  leaderboards: {
    ladder: { label: "Ladder", scoring: "the number of ladder levels that you have passed" },
  },
  NextSteps: ({ game: { mode }, review }) => (
    <>
      <PlayButton request={{ mode }} label="Play again" />
      {review}
      <a href="/ladder" className="link w-full py-1">
        See your run
      </a>
    </>
  ),
};
