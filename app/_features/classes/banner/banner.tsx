import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { use, useEffect, useState, type ReactNode } from "react";
import { noteRuleSecret } from "@/app/_features/learn/secret";
import { IN_LESSON, MEMBER } from "@/app/_transport/idle-limits";
import { RefreshNow } from "@/app/_transport/refresh";
import { useLive } from "@/app/_transport/use-live";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Link } from "@/app/_ui/link";
import type { Live } from "@/lib/live";
import type { AnyCall } from "@/lib/server/classes/activities";
import type { Calls } from "@/lib/server/classes/topics";
import { hasHeard, markHeard } from "./heard";

/** A banner over the header of any page, which tells a member that an activity has opened. */
export function Banner({ sent }: { sent: Live<Calls> }): ReactNode {
  const t = useTranslations();
  const { classId, calls, memberName, showsRule } = useLive(sent, ({ led }) =>
    led ? IN_LESSON : MEMBER,
  ).data;
  const isPupil = use(VisitContext).viewer?.kind === "pupil";
  useEffect(() => {
    if (isPupil) noteRuleSecret(!showsRule);
  }, [isPupil, showsRule]);
  // Dismissed calls are also kept in state, in case the browser blocks session storage.
  const [closed, setClosed] = useState<string[]>([]);

  // No banner is needed on the class's main page, or on the page that the call links to.
  const path = usePathname();
  const page = `/classes/${classId}`;
  const onPage = calls.filter(({ subpage }) => path === `${page}/${subpage}` || path === page);
  useEffect(() => onPage.forEach(({ name }) => markHeard(name)));
  // A member who is on an activity's page gets banners only for what was begun later.
  const attended = calls.findIndex(({ subpage }) => path === `${page}/${subpage}`);
  const pressing = attended < 0 ? calls : calls.slice(0, attended);
  const shown = pressing.find(
    (call) => !onPage.includes(call) && !closed.includes(call.name) && !hasHeard(call.name),
  );

  /** Dismisses a call's banner, and remembers not to show it again. */
  function close({ name }: AnyCall): void {
    markHeard(name);
    setClosed([...closed, name]);
  }

  // The region is there even while it is empty, so that a screen reader hears a call appear.
  return (
    <div aria-live="polite">
      {/* Only the server can draw the header's name again, or the rule. */}
      {memberName !== sent.data.memberName && <RefreshNow key={memberName} />}
      {showsRule !== sent.data.showsRule && <RefreshNow />}
      {shown && (
        <aside key={shown.name} aria-label={t("classes.calls.label")} className="class-banner tile">
          <p className="grow leading-tight">
            {t(`classes.calls.${shown.message}.text`, { round: shown.round ?? 0 })}
          </p>
          <Link
            href={`${page}/${shown.subpage}`}
            className="button small max-w-[45%] shrink-0 border-paper bg-paper px-3 text-ink hover:bg-paper"
          >
            {t(`classes.calls.${shown.message}.link`)}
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
