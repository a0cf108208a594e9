import type { ReactNode } from "react";
import type { Problem, Typed } from "@/lib/practice/parse";
import { Notice } from "../_components/notice";
import { SetupForm } from "./setup-form";
import { describeProblem } from "./words";

/** Says why a game can't be set up, above the form as it was filled in. */
export function BadLink({ problem, typed }: { problem: Problem; typed: Typed }): ReactNode {
  return (
    <div className="page gap-4">
      <h1>Practice</h1>
      <Notice>{describeProblem(problem)}</Notice>
      <div className="card">
        <SetupForm key={JSON.stringify(typed)} typed={typed} />
      </div>
    </div>
  );
}
