import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { memberPace } from "@/app/_transport/paces";
import { Link } from "@/app/_ui/link";
import type { OwnPulse } from "@/lib/server/classes/pulse";
import { usePulse } from "../pulse";
import { callsIn, describeCall, type Call } from "./calls";
import { hasHeard, markHeard } from "./heard";

/** Tells a member, on whichever page, that something has opened in their class. It lies over the header. */
export function Banner({ classId, address }: OwnPulse): ReactNode {
  const t = useTranslations();
  const [calls, setCalls] = useState<Call[]>([]);
  // This holds even where the browser blocks the tab's storage.
  const [closed, setClosed] = useState<string[]>([]);
  usePulse(address, memberPace, async (pulse) => {
    const latest = pulse ? callsIn(pulse, classId) : [];
    const isNews = namesOf(latest) !== namesOf(calls);
    if (isNews) setCalls(latest);
    return isNews;
  });

  // The class's own page shows every call, and a call's page shows that one.
  const path = usePathname();
  const onPage = calls.filter((call) => path === call.path || path === `/classes/${classId}`);
  useEffect(() => onPage.forEach(({ name }) => markHeard(name)));
  // Someone in a contest or a round is not called away to anything less pressing.
  const attended = calls.findIndex((call) => call.path === path);
  const pressing = attended < 0 ? calls : calls.slice(0, attended);
  const shown = pressing.find(
    (call) => !onPage.includes(call) && !closed.includes(call.name) && !hasHeard(call.name),
  );

  /** Takes a call off the screen for good. */
  function close({ name }: Call): void {
    markHeard(name);
    setClosed([...closed, name]);
  }

  // The region is there even while it is empty, so that a screen reader hears a call appear.
  return (
    <div aria-live="polite">
      {shown && (
        <aside key={shown.name} aria-label={t("classes.calls.label")} className="class-banner tile">
          <p className="grow leading-tight">{describeCall(t, shown).text}</p>
          <Link
            href={shown.path}
            className="button small max-w-[45%] shrink-0 border-paper bg-paper px-3 text-ink hover:bg-paper"
          >
            {describeCall(t, shown).link}
          </Link>
          <button
            aria-label={t("classes.calls.dismiss")}
            className="h-11 w-9 shrink-0"
            onClick={() => close(shown)}
          >
            ✕
          </button>
        </aside>
      )}
    </div>
  );
}

/** Writes some calls as one string, to compare them. */
function namesOf(calls: Call[]): string {
  return calls.map(({ name }) => name).join();
}
