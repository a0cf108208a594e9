import { z } from "zod";

/** The props of a page about one duel. */
export type DuelProps = { params: Promise<{ token: string }> };

/** A duel's token, less any punctuation that a chat message left on its end. */
export const token: z.ZodType<string, string> = z
  .string()
  .regex(/^[\w-]{22}[.,!?)]?$/)
  .transform((text) => text.slice(0, 22));
