import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useDelivery } from "@/app/_transport/use-sender";
import { Link } from "@/app/_ui/link";
import { isRefusal } from "@/lib/refusal";
import { isContestRun, RESULT, type TimedRun } from "./kept-run";
import { runSender } from "./run-sender";
import { useRunInPlay } from "./use-run-in-play";
import type { RunDelivery } from "./use-score";

/** Why a player on another page is reminded of their run. */
type ReminderKind = "in-play" | "unconfirmed" | "uncounted";

/** A run, and why the player should know of it. */
type Reminder = { run: TimedRun; kind: ReminderKind };

/** Tells a player on another page that their run is still in play, is unconfirmed, or didn't count. */
export function RunReminder(): ReactNode {
  const t = useTranslations();
  const reminder = useReminder();
  const [closed, setClosed] = useState<string | null>(null);
  const name = reminder && `${reminder.run.id} ${reminder.kind}`;
  const path = reminder?.run.path ?? "";
  const isOnItsPage = usePathname() === path;
  // A player who has seen on the run's own page that it didn't count needs no reminder.
  if (isOnItsPage && reminder?.kind === "uncounted" && closed !== name) setClosed(name);
  const isShown = reminder && !isOnItsPage && closed !== name;
  const subject = reminder && isContestRun(reminder.run) ? "contest" : "sprint";
  // The live region is rendered even while empty, so that a screen reader announces a new reminder.
  // It is at the foot of the page, so that a reminder shifts nothing under a player's finger.
  return (
    <div aria-live="polite" className="sticky bottom-2 z-10 mx-auto max-w-md">
      {isShown && (
        <div className="card flex items-center gap-2 rounded-2xl border-opponent bg-paper py-1 ps-4 pe-1 text-sm font-semibold">
          <p className="grow">
            {t(`sprint.reminders.${subject}.${reminder.kind}`)}{" "}
            <Link href={reminder.kind === "in-play" ? path : path + RESULT} className="link">
              {t(`sprint.reminders.links.${reminder.kind}`)}
            </Link>
          </p>
          <button
            aria-label={t("sprint.reminders.dismiss")}
            className="size-11 shrink-0"
            onClick={() => setClosed(name)}
          >
            ✕
          </button>
        </div>
      )}
    </div>
  );
}

/** Gives the current reminder about the tab's run, or null if none is needed. */
function useReminder(): Reminder | null {
  const inPlay = useRunInPlay();
  const delivery = useDelivery(runSender);
  return inPlay ? { run: inPlay.run, kind: "in-play" } : reminderOf(delivery);
}

/** Gives the reminder for a finished run, or null if the run is being sent or has counted. */
function reminderOf(delivery: RunDelivery): Reminder | null {
  if (delivery.status === "unconfirmed") return { run: delivery.request, kind: "unconfirmed" };
  if (delivery.status !== "answered") return null;
  const { request, reply } = delivery;
  const counted = !isRefusal(reply) && (reply.ruling === "ranked" || reply.ruling === "contest");
  return counted ? null : { run: request, kind: "uncounted" };
}
