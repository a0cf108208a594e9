import { answerPoll } from "@/app/_transport/answer-poll";
import { findPulse, PULSE_SECONDS } from "@/lib/server/classes/pulse";
import { context } from "@/lib/server/context";

/** The last part of a pulse's address. */
type Props = { params: Promise<{ key: string }> };

const SHARED: string = `public, max-age=0, must-revalidate, s-maxage=${PULSE_SECONDS}`;

/**
 * Returns a class's pulse: the versions that its pages poll to learn of a change. It holds no names
 * and its key can't be made without the server's secret, so it needs no cookie, and a CDN can give
 * one response to the whole class.
 */
export function GET(_request: Request, { params }: Props): Promise<Response> {
  return answerPoll(async () => findPulse(context(), (await params).key), SHARED);
}
