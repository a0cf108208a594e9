"use server";

import { refresh } from "next/cache";

/** Sends the page again. It takes no input, and the page checks for itself who may see it. */
export async function refreshPage(): Promise<null> {
  refresh();
  return null;
}
