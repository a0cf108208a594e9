import type { Metadata } from "next";
import type { ReactNode } from "react";
import { practiceLink } from "@/lib/practice/link";
import { Explorer } from "./explorer";
import { Spoilers } from "./spoilers";

export const metadata: Metadata = { title: "Learn" };

/** Discovery first, then the answer for those who ask. */
export default function LearnPage(): ReactNode {
  return (
    <div className="page gap-4">
      <h1 className="text-3xl sm:text-4xl">Find the pattern</h1>
      <p className="text-sm sm:text-base">
        A number is <strong>winning</strong> if whoever moves from it can force a win, and{" "}
        <strong>losing</strong> if they can&apos;t. 0 is losing: there is no move left. Work upward
        from 1, and mark each number by the two that it leads to.
      </p>
      <Explorer />
      <p className="text-muted">
        Have a theory?{" "}
        <a href={practiceLink({ rival: "perfect", first: null })} className="link">
          Test it on the perfect computer
        </a>
        .
      </p>
      <Spoilers />
    </div>
  );
}
