import { useFormatter, useTranslations, type Messages } from "next-intl";

/** Gives the message under a key, in the request's language. */
export type Translate = ReturnType<typeof useTranslations<never>>;

/** The translate function, with the formatter for the language's numbers, dates and lists. */
export type Words = { t: Translate; format: ReturnType<typeof useFormatter> };

/** The key of a message that takes no arguments, for a table of messages. */
export type PlainKey = PlainKeyIn<Messages>;

/** The dotted keys of the messages that have no arguments or tags, in one part of the catalogue. */
type PlainKeyIn<Part> = {
  [Key in keyof Part & string]: Part[Key] extends `${string}${"{" | "<"}${string}`
    ? never
    : Part[Key] extends string
      ? Key
      : `${Key}.${PlainKeyIn<Part[Key]>}`;
}[keyof Part & string];

/** Returns the translator and the formatter together, for phrases that hold a list or a date. */
export function useWords(): Words {
  return { t: useTranslations(), format: useFormatter() };
}
