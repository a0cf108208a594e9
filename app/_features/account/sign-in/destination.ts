import { redirect } from "next/navigation";
import { safeDestination } from "@/lib/account/destination";
import type { PlayerKind } from "@/lib/account/kind";
import type { Query } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";

/**
 * Reads the `next` destination, and whether the visitor is a guest or a pupil. Someone who is
 * already signed in to an account is redirected to `next`.
 */
export async function readVisitor(query: Query): Promise<{ next: string; kind?: PlayerKind }> {
  const next = safeDestination(query.next);
  const viewer = await currentViewer();
  if (viewer?.kind === "account") redirect(next);
  return { next, kind: viewer?.kind };
}
