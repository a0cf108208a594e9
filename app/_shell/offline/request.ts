import { headers } from "next/headers";
import { SHELL_HEADER } from "@/lib/offline.mjs";

/** Gives the build of the worker that is asking for the shell, or null for any other request. */
export async function askingWorker(): Promise<string | null> {
  return (await headers()).get(SHELL_HEADER);
}
