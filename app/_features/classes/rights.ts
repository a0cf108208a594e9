import { notFound } from "next/navigation";
import type { Live } from "@/lib/live";
import { parseId } from "@/lib/query";
import { readSession } from "@/lib/server/auth/session";
import { currentReader, requireViewer } from "@/lib/server/auth/viewer";
import {
  findRights,
  NO_RIGHTS,
  type Rights,
  type TeacherRights,
} from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { readLive, type Topic } from "@/lib/server/live/topic";

/** The props of a class's page or of any of its subpages. */
export type ClassProps = {
  params: Promise<{
    id: string;
    pupil?: string;
    game?: string;
    task?: string;
    tournament?: string;
    match?: string;
  }>;
};

/** Finds what the visitor may do in the class that the address names. */
export async function rightsIn({ params }: ClassProps): Promise<Rights> {
  const classId = parseId((await params).id);
  const session = await readSession();
  if (!classId || !session) return NO_RIGHTS;
  return findRights(context().db, session, classId);
}

/** Returns the visitor's rights as a teacher of the class, or turns them away if they have none. */
export async function requireTeacher(props: ClassProps, subpage?: string): Promise<TeacherRights> {
  const { teacher } = await rightsIn(props);
  return teacher ?? turnAway(props, subpage);
}

/**
 * Reads a topic of the class that the address names, or gives null if the visitor may not see it.
 * Call it before reading anything else that the page shows, or a change in between would be missed.
 */
export async function liveIn<Data>(
  { params }: ClassProps,
  topicOf: (classId: number) => Topic<Data>,
): Promise<Live<Data> | null> {
  const classId = parseId((await params).id);
  return classId ? readLive(await currentReader(), topicOf(classId)) : null;
}

/** Redirects a signed-out visitor to sign in and return. Anyone else gets "not found". */
export async function turnAway({ params }: ClassProps, subpage: string = ""): Promise<never> {
  const classId = parseId((await params).id);
  if (classId) await requireViewer(`/classes/${classId}${subpage}`);
  notFound();
}
