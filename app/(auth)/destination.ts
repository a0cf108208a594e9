import { redirect } from "next/navigation";
import { safeDestination } from "@/lib/accounts/destination";
import type { Query } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";

/** Reads where a visitor is going, and whether they are a guest. Someone signed in to an account is sent there. */
export async function readVisitor(query: Query): Promise<{ next: string; guest: boolean }> {
  const next = safeDestination(query.next);
  const viewer = await currentViewer();
  if (viewer && !viewer.guest) redirect(next);
  return { next, guest: viewer !== null };
}
