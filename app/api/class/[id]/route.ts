import type { NextRequest } from "next/server";
import type { ClassProps } from "@/app/_classes/rights";
import { parseId } from "@/lib/query";
import { readPageVersion } from "@/lib/server/classes/version";
import { context } from "@/lib/server/context";
import { answerPoll } from "../../poll";

/** Tells a class's page whether it is out of date. */
export function GET(request: NextRequest, props: ClassProps): Promise<Response> {
  return answerPoll(request, async (session) => {
    const classId = parseId((await props.params).id);
    const version = classId && (await readPageVersion(context(), session, classId));
    return version ? { version } : null;
  });
}
