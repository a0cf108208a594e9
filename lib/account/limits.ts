import { DAY_MS } from "../calendar";

/** An idle guest is kept for 60 days. One more is added because `activeAt` is updated once a day. */
export const GUEST_KEPT_MS: number = 61 * DAY_MS;
