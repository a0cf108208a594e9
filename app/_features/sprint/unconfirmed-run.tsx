import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import type { Attempt } from "@/app/_transport/sender";
import type { TimedRun } from "./kept-run";
import { outlookOf } from "./outlook";
import { runSender } from "./run-sender";

/**
 * A run that has had no reply, whether a manual retry is under way, and whether automatic retries
 * will follow.
 */
type Props = Attempt<TimedRun> & { sending: boolean; willRetry: boolean };

const TICK_MS: number = 1000;

/** Says whether a run that the server hasn't confirmed can still count, and offers to send it now. */
export function UnconfirmedRun({ request, earlier, sending, willRetry }: Props): ReactNode {
  const t = useTranslations();
  const outlook = outlookOf(request, useNow());
  return (
    <>
      <p className="font-semibold text-danger">{t(`sprint.unconfirmed.outlook.${outlook}`)}</p>
      <p className="text-sm text-muted">
        {willRetry ? t("sprint.unconfirmed.willRetry") : t("sprint.unconfirmed.kept")}
      </p>
      <button className="button small" aria-disabled={sending} onClick={() => runSender.retry()}>
        {t("sprint.unconfirmed.retry")}
      </button>
      {earlier && (
        <p className="min-h-10 text-sm font-semibold">
          {sending ? t("sprint.result.sending") : t("sprint.unconfirmed.retryFailed")}
        </p>
      )}
    </>
  );
}

/** Gives the device's time, updated every second. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
