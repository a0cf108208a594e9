import { CONTEST_LATE_MS, LATE_MS } from "@/lib/sprint/run";
import { isContestRun, type KeptRun } from "./kept-run";

/**
 * Whether a run that the server hasn't confirmed can still count. `received`: a receipt proves that
 * it arrived in time. `open`: there is still time to send it, and `contest`: all day.
 * `overdue`: it is too late.
 */
export type Outlook = "received" | "open" | "contest" | "overdue";

/** Gives an unconfirmed run's outlook. `now` is by this device's clock. */
export function outlookOf(run: KeptRun, now: number): Outlook {
  const { dealtAt, receipt } = run;
  if (!dealtAt) return "open";
  const lateMs = isContestRun(run) ? CONTEST_LATE_MS : LATE_MS;
  if (receipt) return receipt.arrivedAt - dealtAt.server <= lateMs ? "received" : "overdue";
  if (now - dealtAt.device > lateMs) return "overdue";
  return isContestRun(run) ? "contest" : "open";
}
