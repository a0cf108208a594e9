import { expect as hastyExpect, type Expect } from "@playwright/test";

/**
 * Enough patience for a cold server on a busy machine. `toPass` must be given it, as it has no
 * limit of its own.
 */
export const PATIENCE = { timeout: 30_000 };

/** The patience for playing a whole match, a press at a time. */
export const MATCH_PATIENCE = { timeout: 120_000, intervals: [200] };

/** Playwright's `expect`, with {@link PATIENCE}. */
export const expect: Expect = hastyExpect.configure(PATIENCE);
