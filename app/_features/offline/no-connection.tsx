import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReloadOnReconnect } from "@/app/_transport/use-connection";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

/**
 * Says that this page needs a connection, and links to those that work offline. It reloads once the
 * server answers.
 */
export function NoConnection(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd figure="…" title={t("shell.offline.title")} text={t("shell.offline.intro")}>
      <nav aria-labelledby="still-works" className="card grid w-full grid-cols-1 gap-2">
        <h2 id="still-works" className="pb-1">
          {t("shell.offline.linksTitle")}
        </h2>
        <Link href="/practice" className="button primary">
          {t("shell.places.practice")}
        </Link>
        <Link href="/learn" className="button">
          {t("shell.places.learn")}
        </Link>
        <Link href="/sprint" className="button">
          {t("shell.offline.untimedSprint")}
        </Link>
      </nav>
      <button className="button small" onClick={() => location.reload()}>
        {t("ui.reply.tryAgain")}
      </button>
      <ReloadOnReconnect />
    </DeadEnd>
  );
}
