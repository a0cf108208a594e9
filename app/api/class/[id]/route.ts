import type { NextRequest } from "next/server";
import { viewChoiceIn } from "@/app/_features/classes/choice";
import { rightsIn, type ClassProps } from "@/app/_features/classes/rights";
import { answerPoll } from "@/app/_transport/answer-poll";
import { groupQuery } from "@/lib/query";
import { readClassView } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";

/** Returns the data for a class's page, which fetches it to stay up to date. */
export function GET({ nextUrl }: NextRequest, props: ClassProps): Promise<Response> {
  const choice = viewChoiceIn(groupQuery(nextUrl.searchParams));
  return answerPoll(async () => readClassView(context(), await rightsIn(props), choice));
}
