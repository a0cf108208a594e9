import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/notice";
import { useWords } from "@/app/_ui/words/words";
import type { Problem } from "@/lib/practice/problem";
import type { Query } from "@/lib/query";
import { describeProblem } from "./link-problems";
import { SetupForm } from "./setup-form";

/** Says why a game can't be set up, above the form as it was filled in. */
export function BadLink({
  problem,
  typed,
  path,
}: {
  problem: Problem;
  typed: Query;
  path?: string;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <div className="page gap-4">
      <h1>{t("shell.places.practice")}</h1>
      {/* The key is new each time, so that the same mistake is shown and announced again. */}
      <Notice key={crypto.randomUUID()}>{describeProblem(words, problem)}</Notice>
      <div className="card">
        <SetupForm key={JSON.stringify(typed)} typed={typed} path={path} />
      </div>
    </div>
  );
}
