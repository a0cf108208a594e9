import { refresh } from "next/cache";
import { unstable_rethrow } from "next/navigation";
import type { z } from "zod";
import { refuse, type Reply } from "@/lib/refusal";
import { readSession } from "@/lib/server/auth/session";
import { unavailable } from "@/lib/server/errors";
import { writes } from "@/lib/server/live/writes";

/** An action's checked input, and the form that it came in, if any. */
export type Call<Input> = { input: Input; form: FormData | null };

/** An action's access check. It calls `work` with the caller's identity, or returns a refusal. */
export type CallerCheck<Caller, Input = unknown> = <Done>(
  call: Call<Input>,
  work: (caller: Caller) => Promise<Reply<Done>>,
) => Promise<Reply<Done>>;

const MAX_LISTS: number = 4;

/**
 * Runs a server action: validates the input, checks the caller, then does the work. Every action is
 * a public endpoint, so every one that takes input goes through here. An expected failure is
 * returned as a refusal, a code that the page puts into words. An exception is a fault: it is
 * logged and becomes the `unavailable` refusal. Afterwards this process's listeners are woken.
 */
export function runAction<Caller, Input, Done>(
  ...parts: Parameters<typeof runQuietAction<Caller, Input, Done>>
): Promise<Reply<Done>> {
  return runQuietAction(...parts).finally(() => writes.emit("write"));
}

/** Like {@link runAction}, but wakes nobody: for a frequent action that no other page shows. */
export async function runQuietAction<Caller, Input, Done>(
  checkCaller: CallerCheck<Caller, NoInfer<Input>>,
  schema: z.ZodType<Input>,
  sent: unknown,
  work: (input: Input, caller: Caller) => Promise<Reply<Done>>,
): Promise<Reply<Done>> {
  const form = sent instanceof FormData ? sent : null;
  const parsed = schema.safeParse(form ? fieldsOf(form) : sent);
  if (!parsed.success) return refuse("bad-request");
  const input = parsed.data;
  try {
    if (form && (await wasDrawnForAnotherPlayer(form))) {
      refresh();
      return refuse("other-player");
    }
    return await checkCaller({ input, form }, (caller) => work(input, caller));
  } catch (error) {
    // A redirect is thrown too, and must reach Next.
    unstable_rethrow(error);
    return unavailable(error);
  }
}

/** Reads a form's fields. One whose name ends in `[]`, such as a group of boxes, is a list. */
function fieldsOf(form: FormData): object {
  const fields: Record<string, unknown> = Object.fromEntries(form);
  const lists = Object.keys(fields).filter((name) => name.endsWith("[]"));
  // Each `getAll` scans the whole form, so cap the number of lists. No real form has more than a
  // few.
  for (const name of lists.slice(0, MAX_LISTS)) fields[name.slice(0, -2)] = form.getAll(name);
  return fields;
}

/** Says whether someone else has signed in on this browser since the form's page was drawn. */
async function wasDrawnForAnotherPlayer(form: FormData): Promise<boolean> {
  const shown = form.get("viewer");
  if (!shown) return false;
  const session = await readSession();
  return session !== null && String(session.id) !== shown;
}
