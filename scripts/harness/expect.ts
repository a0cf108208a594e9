import { expect as hastyExpect, type Expect } from "@playwright/test";

/** Playwright's `expect`, with enough patience for a cold server on a busy machine. */
export const expect: Expect = hastyExpect.configure({ timeout: 30_000 });
