import { setTimeout } from "node:timers/promises";
import type { Live } from "../../lib/live";
import { listenOnce } from "../harness/listening";
import { callerOf, oneIn, passOverOutage, sometimesCut } from "./network";

const RETRY_MS: number = 200;

/**
 * Listens once, as a page would on a bad day: at any instance, which may be killed, over a
 * connection that may be cut, with one answer in ten thrown away. Null if no answer was kept.
 */
export async function listenUnreliably<Data>(
  urls: string[],
  person: { cookie: string },
  live: Live<Data>,
  signal?: AbortSignal,
): Promise<Live<Data> | null> {
  const caller = { ...sometimesCut(callerOf(urls, person)), signal };
  try {
    const heard = await listenOnce(caller, live);
    return oneIn(10) ? null : heard;
  } catch (error) {
    passOverOutage(error);
    await setTimeout(RETRY_MS);
    return null;
  }
}
