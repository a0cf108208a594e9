"use client";

import { useTranslations } from "next-intl";
import { use, useEffect, useState, type ReactNode } from "react";
import { keep, readKept } from "@/app/_ui/browser/kept";
import { VisitContext } from "@/app/_ui/browser/visit";
import { shouldAsk, type Asked, type Occasion } from "./occasions";
import { signUp } from "./tags";

/** Tells a guest that an account would put them on the leaderboards. Anyone else sees nothing. */
export function GuestOffer({ rank }: { rank?: number }): ReactNode {
  const t = useTranslations();
  const { viewer } = use(VisitContext);
  if (viewer?.kind !== "guest") return null;
  const unlisted = rank
    ? t("account.guestOffer.wouldRank", { rank })
    : t("account.guestOffer.unlisted");
  return (
    <p className="mt-1 w-full text-sm text-muted">
      {unlisted} {t.rich("account.guestOffer.signUp", { signUp })}
    </p>
  );
}

/**
 * Shows `GuestOffer` after a result, if `shouldAsk` agrees. It reads localStorage as it renders, so
 * it must not be rendered on the server.
 */
export function AskToKeep({ occasion, rank }: { occasion: Occasion; rank?: number }): ReactNode {
  const { viewer } = use(VisitContext);
  const { measure, threshold } = occasion;
  // Decided once, on mount, or recording the offer below would hide it at the next render.
  const [asks] = useState(() => viewer?.kind === "guest" && shouldAsk(occasion, readAsked()));
  useEffect(() => {
    if (asks) keep("asked", { ...readAsked(), [measure]: threshold });
  }, [asks, measure, threshold]);
  return asks && <GuestOffer rank={rank} />;
}

/** Reads from localStorage the thresholds at which this guest has been offered an account. */
function readAsked(): Asked {
  return readKept<Asked>("asked") ?? {};
}
