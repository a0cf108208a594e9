import { LATE_MS } from "@/lib/sprint/run";
import type { KeptRun } from "./kept-run";

/**
 * Whether a run that the server hasn't confirmed can still count. `received`: a receipt proves that
 * it arrived in time. `open`: there is still time to send it. `overdue`: it is too late.
 */
export type Outlook = "received" | "open" | "overdue";

/** Gives an unconfirmed run's outlook. `now` is by this device's clock. */
export function outlookOf({ dealtAt, receipt }: KeptRun, now: number): Outlook {
  if (!dealtAt) return "open";
  if (receipt) return receipt.arrivedAt - dealtAt.server <= LATE_MS ? "received" : "overdue";
  return now - dealtAt.device <= LATE_MS ? "open" : "overdue";
}
