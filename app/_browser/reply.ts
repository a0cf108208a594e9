import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { refuse, type Refusal } from "@/lib/refusal";

/** Awaits an action's reply. A lost connection becomes a refusal, and a new deployment reloads the page. */
export async function replyTo<Reply>(call: Promise<Reply>): Promise<Reply | Refusal> {
  try {
    return await call;
  } catch (error) {
    unstable_rethrow(error);
    if (unstable_isUnrecognizedActionError(error)) location.reload();
    return refuse("unavailable");
  }
}
