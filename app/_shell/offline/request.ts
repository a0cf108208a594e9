import { headers } from "next/headers";
import { SHELL_HEADER } from "@/lib/offline.mjs";

/**
 * Returns the build id that the service worker sends in a header when it fetches the offline page,
 * or null for any other request.
 */
export async function askingWorker(): Promise<string | null> {
  return (await headers()).get(SHELL_HEADER);
}
