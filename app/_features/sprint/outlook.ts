import { LATE_MS } from "@/lib/sprint/run";
import type { KeptRun } from "./kept-run";

/** Whether an unconfirmed run will count: it has a receipt from in time, it may yet arrive, or it is overdue. */
export type Outlook = "received" | "open" | "overdue";

/** Judges an unconfirmed run's outlook, at a time by this device's clock. */
export function outlookOf({ dealtAt, receipt }: KeptRun, now: number): Outlook {
  if (!dealtAt) return "open";
  if (receipt) return receipt.arrivedAt - dealtAt.server <= LATE_MS ? "received" : "overdue";
  return now - dealtAt.device <= LATE_MS ? "open" : "overdue";
}
