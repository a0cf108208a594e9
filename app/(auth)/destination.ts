import { redirect } from "next/navigation";
import { safeDestination } from "@/lib/accounts/destination";
import type { Query } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";

/** Reads where a visitor is going, and whether they are a guest. One with an account goes straight there. */
export async function readVisitor(query: Query): Promise<{ next: string; guest: boolean }> {
  const [next, viewer] = [safeDestination(query.next), await currentViewer()];
  return viewer && !viewer.guest ? redirect(next) : { next, guest: viewer !== null };
}
