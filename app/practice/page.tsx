import type { Metadata } from "next";
import type { ReactNode } from "react";
import { casualRandom } from "@/lib/game/random";
import { practiceLink } from "@/lib/practice/link";
import { parsePractice } from "@/lib/practice/parse";
import { readQuery, type QueryProps } from "../_components/query";
import { BadLink } from "./bad-link";
import { PracticeBoard } from "./practice-board";
import { Presets } from "./presets";
import { SetupForm } from "./setup-form";

export const metadata: Metadata = { title: "Practice" };

/** An unranked game, as the link describes it, with the choices tucked away below. */
export default async function PracticePage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const parsed = parsePractice(query, casualRandom);
  if ("problem" in parsed) return <BadLink problem={parsed.problem} typed={query} />;
  const { practice } = parsed;
  return (
    <>
      <PracticeBoard key={practiceLink(practice)} initial={practice} />
      <div
        id="choices"
        tabIndex={-1}
        className="mx-auto mt-8 grid max-w-md grid-cols-1 gap-4 outline-none md:max-w-none"
      >
        <Presets rival={practice.rival} />
        <details className="card py-3">
          <summary className="py-1 font-bold">Choose the opponent, start and rules</summary>
          <div className="py-3">
            <SetupForm typed={query} />
          </div>
        </details>
      </div>
    </>
  );
}
