import type { Metadata } from "next";
import type { ReactNode } from "react";
import { casualRandom } from "@/lib/game/random";
import { parsePractice } from "@/lib/practice/parse";
import { readQuery, type QueryProps } from "../_components/query";
import { BadLink } from "./bad-link";
import { PracticeBoard } from "./practice-board";

export const metadata: Metadata = { title: "Practice" };

/** An unranked game, as the link describes it. */
export default async function PracticePage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const parsed = parsePractice(query, casualRandom);
  if ("problem" in parsed) return <BadLink problem={parsed.problem} typed={query} />;
  // The key is new each time, so that a link to the game being played starts it over.
  return <PracticeBoard key={crypto.randomUUID()} initial={parsed.practice} />;
}
