import { redirect } from "next/navigation";
import { safeDestination } from "@/lib/account/destination";
import type { PlayerKind } from "@/lib/account/kind";
import type { Query } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";

/** Reads where a visitor is going, and whether they are a guest or a pupil. An account's owner is sent there. */
export async function readVisitor(query: Query): Promise<{ next: string; kind?: PlayerKind }> {
  const next = safeDestination(query.next);
  const viewer = await currentViewer();
  if (viewer?.kind === "account") redirect(next);
  return { next, kind: viewer?.kind };
}
