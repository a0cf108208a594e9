import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Review } from "@/app/_board/review/review";
import { againstComputer, betweenFriends } from "@/app/_board/seats";
import { withMessages } from "@/app/_language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { endingOf, outcomeOf } from "@/lib/game/game";
import { casualRandom } from "@/lib/game/random";
import type { Played } from "@/lib/game/review";
import { practiceLink } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { BadLink } from "../bad-link";

export const generateMetadata: PageMetadata = titled("common.review");

export default withMessages(PracticeReviewPage, ["presets", "setup"]);

/** The review of the practice game that the link holds. */
async function PracticeReviewPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const query = await readQuery(props);
  const parsed = parsePractice(query, casualRandom);
  if ("problem" in parsed) return <BadLink problem={parsed.problem} typed={query} />;
  const game = parsed.practice;
  const outcome = outcomeOf(game);
  if (!outcome) redirect(practiceLink(game));
  const played: Played = {
    game,
    ending: endingOf(outcome),
    chooser: game.chosen ? "player" : undefined,
  };
  return (
    <Review
      played={played}
      seats={game.rival === "friend" ? betweenFriends(t) : againstComputer(null)}
      board={practiceLink(game)}
      self={practiceLink(game, "/practice/review")}
      until={parseId(query.until)}
    />
  );
}
