import { LATE_MS } from "@/lib/sprint/run";
import type { KeptRun } from "./kept-run";

/** Whether an unconfirmed run will count: it has a receipt from in time, it may yet arrive, or it is overdue. */
export type Prospect = "received" | "open" | "overdue";

/** Judges an unconfirmed run's prospect, at a time by this device's clock. */
export function prospectOf({ dealtAt, receipt }: KeptRun, now: number): Prospect {
  if (!dealtAt) return "open";
  if (receipt) return receipt.arrivedAt - dealtAt.server <= LATE_MS ? "received" : "overdue";
  return now - dealtAt.device <= LATE_MS ? "open" : "overdue";
}
