"use client";

import { useTranslations } from "next-intl";
import { use, useEffect, useState, type ReactNode } from "react";
import { keep, readKept } from "@/app/_ui/browser/kept";
import { VisitContext } from "@/app/_ui/browser/visit";
import { shouldAsk, type Asked, type Occasion } from "./occasions";
import { signUp } from "./tags";

/** Tells a guest how to be listed. Anyone else sees nothing. */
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

/** Makes that offer after a result, if the occasion calls for it. It must not be drawn on the server. */
export function AskToKeep({ occasion, rank }: { occasion: Occasion; rank?: number }): ReactNode {
  const { viewer } = use(VisitContext);
  const { measure, threshold } = occasion;
  // It is decided once, so that recording the offer doesn't take it away.
  const [asks] = useState(() => viewer?.kind === "guest" && shouldAsk(occasion, readAsked()));
  useEffect(() => {
    if (asks) keep("asked", { ...readAsked(), [measure]: threshold });
  }, [asks, measure, threshold]);
  return asks && <GuestOffer rank={rank} />;
}

/** Reads when a guest has been asked. */
function readAsked(): Asked {
  return readKept<Asked>("asked") ?? {};
}
