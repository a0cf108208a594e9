import type { ReactNode } from "react";

/** Tells whoever is about to use an account, where a pupil is signed in, what becomes of the pupil. */
export function PupilNote(): ReactNode {
  return (
    <p className="card py-3">
      A pupil is signed in on this browser, and this signs them out. Their games stay in their
      class, and their card gets them back in.
    </p>
  );
}
