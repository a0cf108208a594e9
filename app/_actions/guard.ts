import { headers } from "next/headers";
import { unstable_rethrow } from "next/navigation";
import { z } from "zod";
import { refuse, type Refusal } from "@/lib/refusal";
import type { Session } from "@/lib/server/accounts/session";
import { findViewer, type Viewer } from "@/lib/server/accounts/viewer";
import { readSession, renewSession } from "@/lib/server/auth/session";
import { addressOf } from "@/lib/server/auth/request";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";

/** What a form's action answers. `name` refills the form where there is no JavaScript to keep it. */
export type FormState = null | (Refusal & { name?: string }) | { done: string; secret?: string };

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
    return await work(parsed.data);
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
    if (!viewer) return refuse("signed-out");
    await renewSession({ ...session, name: viewer.name });
    return work(checked, session, viewer);
  });
}

/** Gives the network address that this request came from. */
export async function clientAddress(): Promise<string> {
  return addressOf(await headers());
}
