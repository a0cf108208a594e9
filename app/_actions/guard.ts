import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect, unstable_rethrow } from "next/navigation";
import { z } from "zod";
import { leadingTo, safeDestination } from "@/lib/accounts/destination";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import { createGuest } from "@/lib/server/accounts/guests";
import type { RecoveryCode } from "@/lib/server/accounts/recovery";
import type { Session } from "@/lib/server/accounts/session";
import { findViewer, type Viewer } from "@/lib/server/accounts/viewer";
import { addressOf, originOf } from "@/lib/server/auth/request";
import { endSession, readSession, renewSession, startSession } from "@/lib/server/auth/session";
import type { DatedSession } from "@/lib/server/auth/token";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";

/** What a form's action answers. `name` refills the form where there is no JavaScript to keep it. */
export type FormReply =
  null | (Refusal & { name?: string }) | { done: string; secret?: RecoveryCode };

/** A server action that a form can call. */
export type FormAction = (previous: FormReply, form: FormData) => Promise<FormReply>;

/** A text field. Postgres can't take a NUL, and nobody types one. */
export const text: z.ZodString = z.string().regex(/^[^\0]*$/);

/** A field that names a player, a class or a pupil. */
export const rowId: z.ZodCoercedNumber = z.coerce.number().int().min(1).max(999_999_999);

/** Where a form leads afterwards. */
export const next: z.ZodType<string> = z.string().default("/").transform(safeDestination);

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

/** Like {@link guard}, for work whose own queries check the session, which saves a round trip. */
export function guardSession<Input, Reply>(
  schema: z.ZodType<Input>,
  input: unknown,
  work: (input: Input, session: DatedSession) => Promise<Reply>,
): Promise<Reply | Refusal> {
  return guard(schema, input, async (checked) => {
    const session = await readSession();
    return session ? work(checked, session) : refuse("signed-out");
  });
}

/** Like {@link guard}, for work that needs a signed-in player. */
export function guardPlayer<Input, Reply = FormReply>(
  schema: z.ZodType<Input>,
  input: unknown,
  work: (input: Input, session: Session, viewer: Viewer) => Promise<Reply>,
): Promise<Reply | Refusal> {
  return guard(schema, input, async (checked) => {
    const session = await readSession();
    const viewer = session && (await findViewer(context(), session));
    if (!viewer) return sendToSignIn();
    await renewSession({ ...session, name: viewer.name });
    return work(checked, session, viewer);
  });
}

/** Like {@link guardPlayer}, for work that a guest may not do. */
export const guardAccount: typeof guardPlayer = (schema, input, work) =>
  guardPlayer(schema, input, async (checked, session, viewer) =>
    viewer.guest ? refuse("guest") : work(checked, session, viewer),
  );

/** Drops a session that no longer holds, and sends the player to sign in and come back. */
async function sendToSignIn(): Promise<never> {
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

/** Does some work as the signed-in player or, where the page showed nobody, as a new guest. */
export async function asPlayerOrGuest<Result>(
  form: FormData,
  work: (session: Session) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  const session = await readSession();
  const result = session ? await work(session) : refuse("signed-out");
  if (session && !isSignedOut(result)) return renewSession(session).then(() => result);
  if (form.get("viewer")) return sendToSignIn();
  const press = {
    address: await clientAddress(),
    ticket: z.uuid().safeParse(form.get("ticket")).data,
  };
  const guest = await createGuest(context(), press);
  if (isRefusal(guest)) return guest;
  await startSession(guest);
  return work(guest);
}

/** Says whether some work was refused for want of a session. */
function isSignedOut(result: unknown): boolean {
  return isRefusal(result) && result.refusal === "signed-out";
}
