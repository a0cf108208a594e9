"use client";

import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { isSiteUp } from "@/app/_transport/connection";
import { ReloadOnReconnect } from "@/app/_transport/use-connection";
import { DeadEnd } from "@/app/_ui/dead-end";
import { explain } from "@/app/_ui/words/explain";

/** The error boundary, shown when a page fails to render. */
export default function ErrorPage(): ReactNode {
  const t = useTranslations();
  // If the site is down now, the page reloads once it is back. Any other fault would only recur.
  useEffect(() => void isSiteUp(), []);
  return (
    <DeadEnd
      figure={t("shell.frame.error.figure")}
      title={t("shell.frame.error.title")}
      text={explain(t, { refusal: "unavailable" })}
    >
      <button className="button primary" onClick={() => location.reload()}>
        {t("ui.reply.tryAgain")}
      </button>
      <ReloadOnReconnect />
    </DeadEnd>
  );
}
