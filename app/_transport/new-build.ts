import { readStored, store } from "@/app/_ui/browser/storage";
import { BUILD_ID } from "@/lib/build";

// A tab from another build reloads when it next talks to the server. An action finds out because its
// id is unknown, a listener by a header, and a link by Next's own check.

const RELOADED_FROM: string = "reloaded-from";

/**
 * Reloads the page to get the server's build, and never resolves. If the tab has already reloaded
 * from this build and got it back, it resolves at once instead, to avoid a reload loop.
 */
export async function reloadForNewBuild(): Promise<void> {
  const build = BUILD_ID ?? "";
  if (readStored(RELOADED_FROM) === build) return;
  store(RELOADED_FROM, build);
  location.reload();
  await new Promise(() => {});
}
