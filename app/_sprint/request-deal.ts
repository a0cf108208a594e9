import type { FormReply } from "@/app/_actions/reply";
import { readStored, removeStored, store } from "@/app/_browser/storage";
import { isRefusal, type Reply } from "@/lib/refusal";
import type { Deal } from "@/lib/server/sprints/sprints";

/** An action that deals a timed run. */
export type DealAction = (previous: FormReply, form: FormData) => Promise<Reply<Deal>>;

/** The key of the page on which a press of "Start" has had no reply. */
const UNANSWERED_KEY: string = "sprint:unanswered-start";

// That page is held here too, for a browser that blocks the tab's storage.
let unansweredOn: string | null = null;

/** Asks for a deal, and tells the server whether this tab's last press on the same page got no reply. */
export async function requestDeal(
  deal: DealAction,
  form: FormData,
  path: string,
): Promise<Reply<Deal>> {
  const isRepeat = (readStored<string>(UNANSWERED_KEY) ?? unansweredOn) === path;
  form.set("press", isRepeat ? "repeat" : "first");
  unansweredOn = path;
  store(UNANSWERED_KEY, path);
  const reply = await deal(null, form);
  const mayHaveBeenDealt = isRefusal(reply) && reply.refusal === "unavailable";
  if (!mayHaveBeenDealt) forgetPress();
  return reply;
}

/** Forgets any press that got no reply. */
export function forgetPress(): void {
  unansweredOn = null;
  removeStored(UNANSWERED_KEY);
}
