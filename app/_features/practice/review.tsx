import { redirect } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Review } from "@/app/_features/board/review/review";
import { againstComputer, betweenFriends } from "@/app/_features/board/seats";
import { endingOf, outcomeOf } from "@/lib/game/game";
import { casualRandom } from "@/lib/game/random";
import type { Played } from "@/lib/game/review";
import { practiceLink } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { parseId, type Query } from "@/lib/query";
import { BadLink } from "./bad-link";

/** The review of the practice game that a link holds. An unfinished one leads back to its board. */
export function PracticeReview({ query }: { query: Query }): ReactNode {
  const t = useTranslations();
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
