import { PlayButton } from "../play-button";
import type { ModeView } from "./view";

/** Classic play, as players see it. */
export const classic: ModeView<"classic"> = {
  title: () => "Classic",
  subtitle: " · against the computer",
  digits: false,
  scoreName: "Score",
  leaderboards: {
    classic: {
      label: "Classic",
      scoring: "the most wins in any 50 classic games in a row, so it never falls",
    },
  },
  NextSteps: ({ game: { mode }, review }) => (
    <>
      <PlayButton request={{ mode }} label="Play again" />
      {review}
    </>
  ),
};
