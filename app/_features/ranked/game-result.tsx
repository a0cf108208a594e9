import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AskToKeep } from "@/app/_features/account/guest-offer";
import { Link } from "@/app/_ui/link";
import { linkTo } from "@/app/_ui/tags";
import { RESULTS } from "./results";
import type { GameFacts } from "./view";

/** A finished game's id, what is known of it, and whether to suggest a recovery code. */
type Props = { id: number; facts: GameFacts; remind?: boolean };

/** The summary of a finished ranked game, as its mode shows it. */
export function Summary(facts: GameFacts): ReactNode {
  const mode = RESULTS[facts.game.mode];
  return <mode.Summary {...facts} />;
}

/** The buttons after a finished game, with any offer of an account or reminder of a recovery code. */
export function Buttons({ id, facts, remind }: Props): ReactNode {
  const t = useTranslations();
  const { Onward, occasionOf } = RESULTS[facts.game.mode];
  const occasion = occasionOf(facts);
  return (
    <>
      <Onward {...facts} />
      <Link href={`/play/${id}/review`} className="button">
        {t("ui.actions.review")}
      </Link>
      {occasion && <AskToKeep occasion={occasion} rank={facts.report?.after.rank} />}
      {remind && <Reminder />}
    </>
  );
}

/** The one-time reminder to create a recovery code. */
function Reminder(): ReactNode {
  const t = useTranslations();
  return (
    <p className="mt-2 w-full text-sm text-muted">
      {t.rich("ranked.result.recoveryReminder", { link: linkTo("/account#recovery") })}
    </p>
  );
}
