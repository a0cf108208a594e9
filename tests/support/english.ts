import { createFormatter, createTranslator } from "next-intl";
import { readFileSync } from "node:fs";

/** Gives a language's words, as a page gets them. A missing key or argument is an error. */
export function wordsIn(language, locale = language) {
  const messages = JSON.parse(readFileSync(`messages/${language}.json`, "utf8"));
  const onError = (error) => {
    throw error;
  };
  const t = createTranslator({ locale, messages, onError });
  return { t, format: createFormatter({ locale, timeZone: "UTC", onError }), messages };
}

export const words = wordsIn("en", "en-GB");
export const { t } = words;
