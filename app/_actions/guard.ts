import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect, unstable_rethrow } from "next/navigation";
import { z } from "zod";
import { leadingTo, safeDestination } from "@/lib/accounts/destination";
import { refuse, type Refusal } from "@/lib/refusal";
import type { RecoveryCode } from "@/lib/server/accounts/recovery";
import type { Session } from "@/lib/server/accounts/session";
import { findViewer, type Viewer } from "@/lib/server/accounts/viewer";
import { endSession, readSession, renewSession } from "@/lib/server/auth/session";
import { addressOf, originOf } from "@/lib/server/auth/request";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";

/** What a form's action answers. `name` refills the form where there is no JavaScript to keep it. */
export type FormState =
  null | (Refusal & { name?: string }) | { done: string; secret?: RecoveryCode };

/** A server action that a form can call. */
export type FormAction = (previous: FormState, form: FormData) => Promise<FormState>;

/** A text field. Postgres can't take a NUL, and nobody types one. */
export const text: z.ZodString = z.string().regex(/^[^\0]*$/);

/** A password field, which may hold anything: it is only ever hashed. */
export const secretText: z.ZodString = z.string();

/** Runs an action's work on checked input. A fault is logged and becomes a refusal. */
export async function guard<Input, Reply>(
  schema: z.ZodType<Input>,
  input: unknown,
  work: (input: Input) => Promise<Reply>,
): Promise<Reply | Refusal> {
  const parsed = schema.safeParse(input instanceof FormData ? Object.fromEntries(input) : input);
  if (!parsed.success) return refuse("bad-request");
  try {
    return (await checkViewer(input)) ?? (await work(parsed.data));
  } catch (error) {
    unstable_rethrow(error);
    return unavailable(error);
  }
}

/** Like {@link guard}, for work that needs a signed-in player. */
export function guardPlayer<Input>(
  schema: z.ZodType<Input>,
  input: unknown,
  work: (input: Input, session: Session, viewer: Viewer) => Promise<FormState>,
): Promise<FormState> {
  return guard(schema, input, async (checked) => {
    const session = await readSession();
    const viewer = session && (await findViewer(context(), session));
    if (!viewer) return sendToSignIn();
    await renewSession({ ...session, name: viewer.name });
    return work(checked, session, viewer);
  });
}

/** Drops a session that no longer holds, and sends the player to sign in and come back. */
export async function sendToSignIn(): Promise<never> {
  const request = await headers();
  const page = safeDestination(request.get("referer")?.replace(originOf(request), ""));
  await endSession();
  redirect(leadingTo("/sign-in", page, "signed-out"));
}

/** Refuses a form that was drawn for one player when another is signed in, and redraws the page. */
async function checkViewer(input: unknown): Promise<Refusal | null> {
  const shown = input instanceof FormData && input.get("viewer");
  const session = shown && (await readSession());
  if (!session || String(session.id) === shown) return null;
  refresh();
  return refuse("other-player");
}

/** Gives the network address that this request came from. */
export async function clientAddress(): Promise<string> {
  return addressOf(await headers());
}
