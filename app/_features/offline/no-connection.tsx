import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useReloadOnAnswer } from "@/app/_transport/use-reload";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

/** Says that a page needs the server, offers what doesn't, and opens the page once the server answers. */
export function NoConnection(): ReactNode {
  const t = useTranslations();
  useReloadOnAnswer("/api/ping");
  return (
    <DeadEnd figure="…" title={t("offline.title")} text={t("offline.needsServer")}>
      <nav aria-labelledby="still-works" className="card grid w-full grid-cols-1 gap-2">
        <h2 id="still-works" className="pb-1">
          {t("offline.stillWorks")}
        </h2>
        <Link href="/practice" className="button primary">
          {t("places.practice")}
        </Link>
        <Link href="/learn" className="button">
          {t("places.learn")}
        </Link>
        <Link href="/sprint" className="button">
          {t("offline.untimedSprint")}
        </Link>
      </nav>
      <button className="button small" onClick={() => location.reload()}>
        {t("common.tryAgain")}
      </button>
    </DeadEnd>
  );
}
