import type { ReactNode } from "react";
import { casualRandom } from "@/lib/game/random";
import { parsePractice } from "@/lib/practice/parse";
import type { Query } from "@/lib/query";
import { BadLink } from "./bad-link";
import { PracticeBoard } from "./practice-board";

/**
 * The unranked game that a URL's query describes. It is rendered on the server or, offline, by the
 * offline shell in the browser.
 */
export function PracticeView({ query }: { query: Query }): ReactNode {
  const parsed = parsePractice(query, casualRandom);
  if ("problem" in parsed) return <BadLink problem={parsed.problem} typed={query} />;
  // The key is new each time, so that a link to the game being played starts it over.
  return <PracticeBoard key={crypto.randomUUID()} initial={parsed.practice} />;
}
