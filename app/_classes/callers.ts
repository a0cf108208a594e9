import { aPlayer, clientAddress, type Work } from "@/app/_actions/callers";
import type { Call } from "@/app/_actions/run-action";
import { refuse, type Reply } from "@/lib/refusal";
import { confirmOwner } from "@/lib/server/accounts/manage";
import type { Session } from "@/lib/server/accounts/session";
import { findRights, type MemberRights, type TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";

// What a class's actions can need of their caller. To anyone else, the class is not found.

/** A member of a class, and their session. */
type SignedInMember = { member: MemberRights; session: Session };

/** Needs a teacher of the class that the form names. */
export function theTeacher<Done>(
  call: Call<{ classId: number }>,
  work: Work<TeacherRights, Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async ({ session }) => {
    const { teacher } = await findRights(context().db, session, call.input.classId);
    return teacher ? work(teacher) : refuse("not-found");
  });
}

/** Needs a teacher of the class that the form names, and of every other that it lists. */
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

/** Needs a teacher who shows again who they are, since their laptop may stand open in a classroom. */
export function theTeacherInPerson<Done>(
  call: Call<{ classId: number; password: string }>,
  work: Work<TeacherRights, Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async ({ session }) => {
    const { classId, password } = call.input;
    const { teacher } = await findRights(context().db, session, classId);
    if (!teacher) return refuse("not-found");
    const refusal = await confirmOwner(context(), session, {
      password,
      address: await clientAddress(),
    });
    return refusal ?? work(teacher);
  });
}

/** Needs a member of the class that the form names. */
export function aMember<Done>(
  call: Call<{ classId: number }>,
  work: Work<SignedInMember, Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async ({ session }) => {
    const { member } = await findRights(context().db, session, call.input.classId);
    return member ? work({ member, session }) : refuse("not-found");
  });
}
