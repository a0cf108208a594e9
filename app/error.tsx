"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { isSiteUp } from "@/app/_transport/refresh";
import { useReloadOnAnswer } from "@/app/_transport/use-reload";
import { DeadEnd } from "@/app/_ui/dead-end";
import { explain } from "@/app/_ui/words/explain";

/** The error boundary, shown when a page fails to render. */
export default function ErrorPage(): ReactNode {
  const t = useTranslations();
  useReloadAfterOutage();
  return (
    <DeadEnd
      figure={t("shell.frame.error.figure")}
      title={t("shell.frame.error.title")}
      text={explain(t, { refusal: "unavailable" })}
    >
      <button className="button primary" onClick={() => location.reload()}>
        {t("ui.reply.tryAgain")}
      </button>
    </DeadEnd>
  );
}

/** Reloads the page once the site is back, if it is down now. Any other fault would only recur. */
function useReloadAfterOutage(): void {
  const [isDown, setDown] = useState(false);
  useEffect(() => void isSiteUp().then((isUp) => setDown(!isUp)), []);
  useReloadOnAnswer(isDown ? "/api/health" : null);
}
