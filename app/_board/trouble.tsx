import type { MouseEvent, ReactNode } from "react";
import { SignInLink } from "@/app/_account/sign-in-link";
import { explain } from "@/app/_words/explain";
import type { Refusal } from "@/lib/refusal";

/** Says why the server refused something that was done on a board, and offers the way on. */
export function Refused({ refusal }: { refusal: Refusal }): ReactNode {
  return (
    <>
      <p role="alert" className="text-danger">
        {explain(refusal)}
      </p>
      {refusal.refusal === "signed-out" && (
        <SignInLink className="button small">Sign in</SignInLink>
      )}
    </>
  );
}

/** Says that something done on a board may not have arrived, and offers to send it again. */
export function Unconfirmed({ text, onRetry }: { text: string; onRetry: () => void }): ReactNode {
  /** Tries again. The button is about to go, so the focus returns to the board first. */
  function retry({ currentTarget }: MouseEvent): void {
    currentTarget.closest("section")?.focus();
    onRetry();
  }

  return (
    <>
      <p role="alert" className="text-danger">
        {text}
      </p>
      <button className="button small" onClick={retry}>
        Try again
      </button>
    </>
  );
}
