"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { guardLinks } from "@/app/_transport/link-guard";
import { useConnection } from "@/app/_transport/use-connection";

// A request that fails once, and then succeeds, is not worth a notice.
const SAID_AFTER_MS: number = 4000;
const LINGER_MS: number = 500;

/** The one notice that the site can't be reached, or that the page has stopped listening. */
export function ConnectionNotice(): ReactNode {
  const t = useTranslations();
  const { isLost, isPaused } = useConnection();
  // Counts the reasons to speak up. Each refused link is one more, and is announced again.
  const [alarms, setAlarms] = useState(0);
  if (!isLost && alarms > 0) setAlarms(0);
  useEffect(() => guardLinks(() => setAlarms((count) => count + 1)), []);
  useEffect(() => {
    if (!isLost) return;
    const timer = setTimeout(() => setAlarms((count) => count || 1), SAID_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isLost]);
  const isSaidToBePaused = useLingering(isPaused);
  return (
    <div aria-live="polite">
      {alarms > 0 && (
        <p key={alarms} className="connection-notice tile pointer-events-none">
          {t("shell.frame.connection.lost")}
        </p>
      )}
      {alarms === 0 && isSaidToBePaused && (
        <p className="connection-notice tile">{t("shell.frame.connection.paused")}</p>
      )}
    </div>
  );
}

/** Stays true for a moment after `isOn` does, so that a tap on a notice can't press what is under it. */
function useLingering(isOn: boolean): boolean {
  const [lingers, setLingers] = useState(isOn);
  if (isOn && !lingers) setLingers(true);
  useEffect(() => {
    if (isOn) return;
    const timer = setTimeout(setLingers, LINGER_MS, false);
    return () => clearTimeout(timer);
  }, [isOn]);
  return lingers;
}
