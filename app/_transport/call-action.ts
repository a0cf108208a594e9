import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { isRefusal, refuse, type Reply } from "@/lib/refusal";
import { noteContact } from "./connection";
import { reloadForNewBuild } from "./new-build";

/**
 * Calls a server action, and turns a lost connection into an `unavailable` refusal. If the server
 * doesn't know the action, because it runs another build, the page reloads.
 */
export async function callAction<Done>(call: () => Promise<Reply<Done>>): Promise<Reply<Done>> {
  try {
    const reply = await call();
    noteContact(!isRefusal(reply) || reply.refusal !== "unavailable");
    return reply;
  } catch (error) {
    // A redirect is thrown too, and must reach Next.
    unstable_rethrow(error);
    if (unstable_isUnrecognizedActionError(error)) await reloadForNewBuild();
    noteContact(false);
    return refuse("unavailable");
  }
}
