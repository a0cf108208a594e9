import { z } from "zod";
import { safeDestination } from "@/lib/account/destination";

/** A form that has no fields of its own. */
export const noFields: z.ZodType<object> = z.object({});

/** A text field. Postgres can't store a NUL, and nobody types one. */
export const text: z.ZodString = z.string().regex(/^[^\0]*$/);

/** A password field, which may hold anything: it is only ever hashed. */
export const secretText: z.ZodString = z.string();

/** A field that holds the id of a player, a class or a pupil. */
export const rowId: z.ZodCoercedNumber = z.coerce.number().int().min(1).max(999_999_999);

/** A box that must be ticked. */
export const ticked: z.ZodLiteral<"on"> = z.literal("on");

/** The page of this site that a form leads to afterwards. */
export const destination: z.ZodType<string> = z.string().default("/").transform(safeDestination);

/** A form that is about a class. */
export const inClass: z.ZodObject<{ classId: typeof rowId }> = z.object({ classId: rowId });

/** A form that is about a class, and has a box to tick. */
export const confirmedInClass: z.ZodObject<{ classId: typeof rowId; sure: typeof ticked }> =
  inClass.extend({ sure: ticked });
