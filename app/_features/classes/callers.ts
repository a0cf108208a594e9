import { aPlayer, type Work } from "@/app/_transport/actions/callers";
import type { Call } from "@/app/_transport/actions/run-action";
import { refuse, type Reply } from "@/lib/refusal";
import type { Session } from "@/lib/server/account/session";
import { findRights, type MemberRights, type TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";

// The access checks for class actions. A caller without the right role is told "not found".

/** A member of a class, and their session. */
type SignedInMember = { member: MemberRights; session: Session };

/** Requires the caller to teach the class in `classId`. */
export function theTeacher<Done>(
  call: Call<{ classId: number }>,
  work: Work<TeacherRights, Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async ({ session }) => {
    const { teacher } = await findRights(context().db, session, call.input.classId);
    return teacher ? work(teacher) : refuse("not-found");
  });
}

/** Requires the caller to teach the class in `classId` and every class in `also`. */
export function aTeacherOfAll<Done>(
  call: Call<{ classId: number; also: number[] }>,
  work: Work<TeacherRights[], Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async ({ session }) => {
    const classes: TeacherRights[] = [];
    for (const classId of [call.input.classId, ...call.input.also]) {
      const { teacher } = await findRights(context().db, session, classId);
      if (!teacher) return refuse("not-found");
      classes.push(teacher);
    }
    return work(classes);
  });
}

/** Requires the caller to be a member of the class in `classId`. */
export function aMember<Done>(
  call: Call<{ classId: number }>,
  work: Work<SignedInMember, Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async ({ session }) => {
    const { member } = await findRights(context().db, session, call.input.classId);
    return member ? work({ member, session }) : refuse("not-found");
  });
}
