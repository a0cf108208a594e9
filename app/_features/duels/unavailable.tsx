import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signIn } from "@/app/_features/account/tags";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

/** Says that both seats are held, and how one of the two players can get back to theirs. */
export function Taken({ isPupil }: { isPupil: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="2/2"
      title={t("duels.unavailable.full.title")}
      text={t("duels.unavailable.full.help")}
    >
      {!isPupil && (
        <p className="text-muted">{t.rich("duels.unavailable.full.otherBrowser", { signIn })}</p>
      )}
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Tells someone who holds no seat that the duel is over. */
export function Ended(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="0"
      title={t("duels.unavailable.ended.title")}
      text={t("duels.unavailable.ended.help")}
    >
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Says that there is no duel at this address. */
export function Gone(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="0"
      title={t("duels.unavailable.gone.title")}
      text={t("duels.unavailable.gone.help")}
    >
      <NewDuelLink />
    </DeadEnd>
  );
}

/** Offers the visitor a duel of their own. */
function NewDuelLink(): ReactNode {
  const t = useTranslations();
  return (
    <Link href="/duel" className="button primary">
      {t("duels.unavailable.newDuelLink")}
    </Link>
  );
}
