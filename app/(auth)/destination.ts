import { redirect } from "next/navigation";
import { NEW_GAME, safeDestination } from "@/lib/accounts/destination";
import { currentViewer } from "@/lib/server/auth/viewer";
import type { Query } from "../_components/query";

/** Reads where a visitor is going. One who is already signed in goes straight there. */
export async function destinationOfVisitor(query: Query): Promise<string> {
  const next = safeDestination(query.next);
  return (await currentViewer()) ? redirect(next === NEW_GAME ? "/" : next) : next;
}
