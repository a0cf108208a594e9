import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_board/rules-line";
import { publicPage } from "@/app/_shell/public-pages";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { describeProblem } from "@/app/_words/link-problems";
import { casualRandom } from "@/lib/game/random";
import { MARK } from "@/lib/game/rules";
import { learnLink, retryLink } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { Explorer } from "./explorer";
import { Clues, Spoilers } from "./spoilers";

export const metadata: Metadata = publicPage("/learn", {
  title: "Work it out",
  description: "Some numbers can't be won. Mark them on a grid, and find the pattern.",
});

const MIN_GRID_SIZE: number = 32;
const MAX_GRID_SIZE: number = 100;

/** A grid on which to work out the pattern of any rules, followed by clues and the answers. */
export default async function LearnPage(props: QueryProps): Promise<ReactNode> {
  const { subtract, divide, last, to } = await readQuery(props);
  const parsed = parsePractice({ subtract, divide, last }, casualRandom);
  const rules = "practice" in parsed ? parsed.practice.rules : MARK;
  const askedSize = parseId(to) ?? MIN_GRID_SIZE;
  const upTo = Math.min(MAX_GRID_SIZE, Math.max(MIN_GRID_SIZE, askedSize));
  // A link leaves out whatever is the default, so only classic MARK's has no parameters.
  const isClassic = learnLink(rules, MIN_GRID_SIZE) === "/learn";
  return (
    <div className="page max-w-3xl gap-3 pt-4 short:gap-2 short:pt-2">
      <h1 className="text-3xl sm:text-4xl short:-order-2 short:text-xl">Work it out</h1>
      {"problem" in parsed && (
        <Notice>{describeProblem(parsed.problem)} This is classic MARK instead.</Notice>
      )}
      <RulesLine rules={rules} className="text-sm font-semibold sm:text-base" />
      <p className="text-sm text-muted sm:text-base">
        A number is <strong>winning</strong> if whoever moves from it can force a win, and{" "}
        <strong>losing</strong> if they can&apos;t.{" "}
        {rules.last === "wins"
          ? "0 is losing: the other side has just won."
          : "0 is winning: the other side has just lost."}{" "}
        Work upward from 1.
      </p>
      <Explorer key={learnLink(rules, upTo)} rules={rules} upTo={upTo} />
      <p className="text-muted">
        Have a theory?{" "}
        <Link href={retryLink(rules, [])} className="link">
          Test it on the perfect computer
        </Link>
        .
      </p>
      {isClassic && <Clues />}
      <Spoilers />
    </div>
  );
}
