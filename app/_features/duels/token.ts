import { z } from "zod";

/** The props of a page about one duel. */
export type DuelProps = { params: Promise<{ token: string }> };

// Room for the token, and for the rest of a sentence in percent-escapes.
const MAX_TYPED: number = 400;

/** A duel's token, less any punctuation that a chat message left on its end, and what follows that. */
export const token: z.ZodType<string, string> = z
  .string()
  .max(MAX_TYPED)
  .regex(/^[\w-]{22}(?![A-Za-z\d])[^\0]*$/)
  .transform((text) => text.slice(0, 22));
