import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";

/**
 * Shown instead of a page whose "Start" would end the contest run in play. It links to that run's
 * page, `path`.
 */
export function BackToContest({ heading, path }: { heading: string; path: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1>{heading}</h1>
      <p className="font-semibold">{t("sprint.start.contestInPlay")}</p>
      <Link href={path} className="button primary large">
        {t("sprint.start.contestLink")}
      </Link>
    </div>
  );
}
