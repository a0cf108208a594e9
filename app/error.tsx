"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { steadyPace } from "@/app/_browser/paces";
import { isSiteUp } from "@/app/_browser/refresh";
import { usePoll } from "@/app/_browser/use-poll";
import { DeadEnd } from "@/app/_ui/dead-end";
import { explain } from "@/app/_words/explain";

/** Shown when a page can't be made. */
export default function ErrorPage(): ReactNode {
  const t = useTranslations();
  useReloadAfterOutage();
  return (
    <DeadEnd
      figure={t("frame.errorFigure")}
      title={t("frame.thatDidntLoad")}
      text={explain(t, { refusal: "unavailable" })}
    >
      <button className="button primary" onClick={() => location.reload()}>
        {t("common.tryAgain")}
      </button>
    </DeadEnd>
  );
}

/** Reloads the page once the site is back, if it is down now. Any other fault would only recur. */
function useReloadAfterOutage(): void {
  const [isDown, setDown] = useState(false);
  useEffect(() => void isSiteUp().then((isUp) => setDown(!isUp)), []);
  usePoll(isDown ? "/api/health" : null, steadyPace, async () => {
    // Another reload would cancel a page that is slow to come.
    setDown(false);
    location.reload();
    return true;
  });
}
