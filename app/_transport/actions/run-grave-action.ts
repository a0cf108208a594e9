import type { z } from "zod";
import { isRefusal, refuse, type Refusal, type Reply } from "@/lib/refusal";
import { proveByPassword, type ProvedContext } from "@/lib/server/account/proof";
import { findViewer } from "@/lib/server/account/viewer";
import { readSession, startSession } from "@/lib/server/auth/session";
import { currentProof } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { clientAddress } from "./callers";
import { runAction, type CallerCheck } from "./run-action";

/**
 * Runs an action that can't be undone, or that could give someone else access. Unless the caller
 * has proved who they are in the last five minutes, it is refused with `proof-needed`, and `Form`
 * asks for their password or provider. Grave operations take the `ProvedContext` that `work` is
 * given, so code that skips the check doesn't compile.
 */
export function runGraveAction<Caller, Input, Done>(
  checkCaller: CallerCheck<Caller, NoInfer<Input>>,
  schema: z.ZodType<Input>,
  form: FormData,
  work: (input: Input, caller: Caller, proved: ProvedContext) => Promise<Reply<Done>>,
): Promise<Reply<Done>> {
  return runAction(checkCaller, schema, form, async (input, caller) => {
    const earlier = await currentProof();
    if (earlier) return work(input, caller, earlier);
    const proved = await proveWith(form);
    if (isRefusal(proved)) return withTypedName(proved, form);
    // `proveWith` wrote a new cookie. Read the caller again, or work that rewrites the cookie from
    // the old session would lose the proof.
    return checkCaller({ input, form }, (provedCaller) => work(input, provedCaller, proved));
  });
}

/**
 * Checks the password in the form's `proof` field, and records the time of the proof in the cookie.
 * A copy of the cookie that was taken earlier therefore gains nothing.
 */
async function proveWith(form: FormData): Promise<Reply<ProvedContext>> {
  const session = await readSession();
  const viewer = session && (await findViewer(context(), session));
  if (!viewer) return refuse("signed-out");
  const proof = { hasPassword: viewer.hasPassword, provider: viewer.provider };
  const password = form instanceof FormData ? form.get("proof") : null;
  if (typeof password !== "string" || password === "") return refuse("proof-needed", { proof });
  const address = await clientAddress();
  const proved = await proveByPassword(context(), session, { password, address });
  if (isRefusal(proved)) return { ...proved, proof };
  await startSession(proved);
  return (await currentProof()) ?? refuse("no-cookies");
}

/**
 * Copies the form's `name` field into a refusal, so that a page without JavaScript can refill it.
 */
function withTypedName(refusal: Refusal, form: FormData): Refusal & { name?: string } {
  const name = form instanceof FormData ? form.get("name") : null;
  return typeof name === "string" ? { ...refusal, name } : refusal;
}
