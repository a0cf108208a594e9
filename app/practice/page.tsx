import type { Metadata } from "next";
import type { ReactNode } from "react";
import { publicPage } from "@/app/_shell/public-pages";
import { describePosition, describeRules } from "@/app/_words/phrases";
import { positionOf } from "@/lib/game/game";
import { casualRandom } from "@/lib/game/random";
import { parsePractice } from "@/lib/practice/parse";
import { readQuery, type QueryProps } from "@/lib/query";
import { BadLink } from "./bad-link";
import { PracticeBoard } from "./practice-board";

/** Describes the link's game for its preview: the rules, and the position unless it is random. */
export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  const query = await readQuery(props);
  const parsed = parsePractice(query, casualRandom);
  if ("problem" in parsed) return { title: "Practice" };
  const { rules, start, drawn, moves } = parsed.practice;
  const positionIsFixed = drawn.length === 0 || moves.length > 0;
  const position = describePosition(positionOf(parsed.practice));
  const invitation = positionIsFixed ? `Play on from ${position}.` : "Play with hints and undo.";
  return publicPage("/practice", {
    title: "Practice",
    description: `${invitation} ${describeRules(rules, start.length)}`,
  });
}

/** An unranked game, as the link describes it. */
export default async function PracticePage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const parsed = parsePractice(query, casualRandom);
  if ("problem" in parsed) return <BadLink problem={parsed.problem} typed={query} />;
  // The key is new each time, so that a link to the game being played starts it over.
  return <PracticeBoard key={crypto.randomUUID()} initial={parsed.practice} />;
}
