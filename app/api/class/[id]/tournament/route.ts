import { rightsIn, type ClassProps } from "@/app/_classes/rights";
import { readSeat } from "@/lib/server/classes/tournaments/views";
import { context } from "@/lib/server/context";
import { answerPoll } from "../../../poll";

/** What a member's page for the tournament shows. */
export function GET(_request: Request, props: ClassProps): Promise<Response> {
  return answerPoll(async () => {
    const { member } = await rightsIn(props);
    return member && readSeat(context(), member);
  });
}
