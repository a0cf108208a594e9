import type { ReactNode } from "react";

/** What a sprint asks, in a picture and two sentences. */
export function SprintRules(): ReactNode {
  return (
    <>
      <p aria-hidden className="text-7xl font-extrabold tracking-tighter text-player">
        60<span className="text-4xl">s</span>{" "}
        <span className="text-4xl tracking-normal text-opponent">♥♥♥</span>
      </p>
      <p>
        A number appears, and it is your move: whoever reaches 0 wins. Pick the move that wins, or
        say that it&apos;s lost if neither does. You have a minute and three lives, and the numbers
        grow.
      </p>
    </>
  );
}

/** What a contest with no lives asks. */
export function NoLivesRules(): ReactNode {
  return (
    <>
      <p aria-hidden className="text-7xl font-extrabold tracking-tighter text-player">
        60<span className="text-4xl">s</span> <span className="text-3xl tracking-normal">✓ +1</span>{" "}
        <span className="text-3xl tracking-normal text-opponent">✕ −2</span>
      </p>
      <p>
        A number appears, and it is your move: whoever reaches 0 wins. Pick the move that wins, or
        say that it&apos;s lost if neither does. You play the whole minute. A right answer wins a
        point and a wrong one loses two, so think before you press.
      </p>
    </>
  );
}
