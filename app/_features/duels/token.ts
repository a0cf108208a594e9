import { z } from "zod";

/** The props of a page about one duel. */
export type DuelProps = { params: Promise<{ token: string }> };

// Long enough for the token and the percent-encoded rest of a sentence that was pasted with it.
const MAX_TYPED: number = 400;

/**
 * Parses a duel's 22-character token. A chat app may include punctuation and further text in a
 * link, so those are dropped.
 */
export const token: z.ZodType<string, string> = z
  .string()
  .max(MAX_TYPED)
  .regex(/^[\w-]{22}(?![A-Za-z\d])[^\0]*$/)
  .transform((text) => text.slice(0, 22));
