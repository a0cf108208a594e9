import type { NextRequest } from "next/server";
import { accessTo, type ClassProps } from "@/app/_classes/rights";
import { pageVersion } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";
import { answerPoll } from "../../poll";

/** Tells a class's page whether it is out of date. */
export function GET(request: NextRequest, props: ClassProps): Promise<Response> {
  return answerPoll(request, async (session) => {
    const access = await accessTo(props, session, "either");
    return access && { version: pageVersion(context(), access) };
  });
}
