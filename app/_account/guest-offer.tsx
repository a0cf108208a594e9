"use client";

import { use, type ReactNode } from "react";
import { VisitContext } from "@/app/_browser/visit";
import { SignInLink } from "./sign-in-link";

/** Tells a guest how to be listed. Anyone else sees nothing. */
export function GuestOffer({ rank }: { rank?: number }): ReactNode {
  const { viewer } = use(VisitContext);
  if (viewer?.kind !== "guest") return null;
  const unlisted = rank
    ? `You would rank ${rank.toLocaleString("en")}, but guests aren't listed publicly.`
    : "Guests aren't listed publicly.";
  return (
    <p className="mt-1 w-full text-sm text-muted">
      {unlisted}{" "}
      <SignInLink page="/sign-up" className="link">
        Create account
      </SignInLink>{" "}
      to take your place, and keep your games.
    </p>
  );
}
