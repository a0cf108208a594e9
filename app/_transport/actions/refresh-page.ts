"use server";

import { refresh } from "next/cache";

/**
 * Re-renders the current page. It needs no `runAction`: it takes no input, and the page does its
 * own access check.
 */
export async function refreshPage(): Promise<null> {
  refresh();
  return null;
}
