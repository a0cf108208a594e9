import { rightsIn, type ClassProps } from "@/app/_features/classes/rights";
import { answerPoll } from "@/app/_transport/answer-poll";
import { readOwnTournament } from "@/lib/server/classes/tournaments/own-tournament";
import { context } from "@/lib/server/context";

/** Returns the data for a member's tournament page. */
export function GET(_request: Request, props: ClassProps): Promise<Response> {
  return answerPoll(async () => {
    const { member } = await rightsIn(props);
    return member && readOwnTournament(context(), member);
  });
}
