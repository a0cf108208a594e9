import { setTimeout } from "node:timers/promises";
import { casualRandom as random, pick } from "../../lib/game/random";
import { RawError, type Caller } from "../harness/client";

const MAX_CUT_MS: number = 100;
const RETRY_MS: number = 200;
const MAX_TRIES: number = 300;

/** Gives true at random, once in the given number of calls on average. */
export function oneIn(times: number): boolean {
  return random(times) === 0;
}

/** Picks a server at random, as a load balancer would. */
export function callerOf(urls: string[], { cookie }: { cookie: string }): Caller {
  return { url: pick(urls, random), cookie };
}

/** One time in ten, makes a caller drop the connection soon after sending a request. */
export function sometimesCut(caller: Caller): Caller {
  return oneIn(10) ? { ...caller, cutAfterMs: random(MAX_CUT_MS) } : caller;
}

/** Sends a request twice at the same moment. */
export function twice<Reply>(send: () => Promise<Reply>): Promise<Reply>[] {
  return [send(), send()];
}

/** Sends a request once or, half the time, twice at the same moment. */
export function onceOrTwice<Reply>(send: () => Promise<Reply>): Promise<Reply>[] {
  return oneIn(2) ? [send()] : twice(send);
}

/** Tries something until it gives an answer, as a person would while servers come and go. */
export async function untilAnswered<Answer>(
  what: string,
  attempt: () => Promise<Answer | undefined>,
): Promise<Answer> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      const answer = await attempt();
      if (answer !== undefined) return answer;
    } catch (error) {
      passOverOutage(error);
    }
    await setTimeout(RETRY_MS);
  }
  throw new RawError(`No answer ever came to: ${what}.`);
}

/** Ignores an error that a killed server would explain, and throws any other. */
export function passOverOutage(error: unknown): undefined {
  if (error instanceof RawError) throw error;
}
