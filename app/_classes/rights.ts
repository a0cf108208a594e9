import { notFound } from "next/navigation";
import { parseId } from "@/lib/query";
import type { Session } from "@/lib/server/accounts/session";
import { readSession } from "@/lib/server/auth/session";
import { requireViewer } from "@/lib/server/auth/viewer";
import { findAccess, type Access, type Need } from "@/lib/server/classes/access";
import { context } from "@/lib/server/context";

/** The props of a page about one class and, further in, one pupil and one of their games. */
export type ClassProps = { params: Promise<{ id: string; pupil?: string; game?: string }> };

/** Finds the class in the address, if the session's player is to it what `need` asks. */
export async function accessTo(
  { params }: ClassProps,
  session: Session | null,
  need: Need,
): Promise<Access | null> {
  const id = parseId((await params).id);
  return id && session ? findAccess(context(), session, id, need) : null;
}

/** Like {@link accessTo}, for a page. Someone else's class looks the same as none at all. */
export async function requireAccess(
  props: ClassProps,
  need: Need,
  subpage: string = "",
): Promise<Access> {
  const access = await accessTo(props, await readSession(), need);
  if (access) return access;
  await requireViewer(`/classes/${parseId((await props.params).id) ?? notFound()}${subpage}`);
  notFound();
}
