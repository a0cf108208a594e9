import { z } from "zod";

/** The token of an invitation to teach, in any letter case. */
export const invitationToken: z.ZodString = z
  .string()
  .regex(/^[0-9a-f]{32}$/i)
  .toLowerCase();
