import type { Metadata } from "next";
import type { ReactNode } from "react";
import { describePosition, describeRules } from "@/app/_features/board/words/phrases";
import { PracticeView } from "@/app/_features/practice/view";
import { publicPage } from "@/app/_shell/public-pages";
import { getWords } from "@/app/_ui/words/get-words";
import { positionOf } from "@/lib/game/game";
import { casualRandom } from "@/lib/game/random";
import { parsePractice } from "@/lib/practice/parse";
import { readQuery, type QueryProps } from "@/lib/query";

/** Describes the link's game for its preview: the rules, and the position unless it is random. */
export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  const words = await getWords();
  const { t } = words;
  const query = await readQuery(props);
  const parsed = parsePractice(query, casualRandom);
  if ("problem" in parsed) return { title: t("shell.places.practice") };
  const { rules, start, drawn, moves } = parsed.practice;
  const isDrawnNow = drawn.length > 0 || query.start === undefined;
  const positionIsFixed = !isDrawnNow || moves.length > 0;
  const position = describePosition(t, positionOf(parsed.practice));
  const invitation = positionIsFixed
    ? t("practice.page.positionDescription", { position })
    : t("practice.page.description");
  return publicPage("/practice", {
    title: t("shell.places.practice"),
    description: `${invitation} ${describeRules(words, rules, start.length)}`,
  });
}

/** An unranked game, as the link describes it. */
export default async function PracticePage(props: QueryProps): Promise<ReactNode> {
  return <PracticeView query={await readQuery(props)} />;
}
