import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { refuse, type Reply } from "@/lib/refusal";
import { noteContact } from "./contact";

/**
 * Calls a server action, and turns a lost connection into a refusal. If a deployment has replaced
 * the action that this page knows, `onReplaced` is told, since only a reload can fetch the new one.
 */
export async function callAction<Done>(
  call: () => Promise<Reply<Done>>,
  onReplaced: () => void,
): Promise<Reply<Done>> {
  try {
    const reply = await call();
    noteContact(true);
    return reply;
  } catch (error) {
    // A redirect is thrown too, and must reach Next.
    unstable_rethrow(error);
    if (unstable_isUnrecognizedActionError(error)) onReplaced();
    noteContact(false);
    return refuse("unavailable");
  }
}
