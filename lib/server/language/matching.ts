import Negotiator from "negotiator";
import { LANGUAGES, type Language } from "../../languages";

const MAX_HEADER_LENGTH: number = 300;
const MAX_TAG_LENGTH: number = 35;
const MAX_TAGS: number = 10;

/** Gives the language that suits an `Accept-Language` header best, or English. */
export function languageFor(header: string | null): Language {
  return bestMatch(header?.slice(0, MAX_HEADER_LENGTH) ?? "");
}

/** Gives the language that a tag such as `de-AT` or `PT_br` asks for, if the site speaks it in any form. */
export function parseLanguage(typed: string): Language | undefined {
  if (typed.length > MAX_TAG_LENGTH) return undefined;
  // A sentence may have left its punctuation on the end of a link.
  const tag = typed.trim().replaceAll("_", "-").replace(/\W+$/, "");
  try {
    const { language } = new Intl.Locale(tag);
    return LANGUAGES.find((spoken) => spoken.split("-")[0] === language);
  } catch {
    // The tag is malformed.
    return undefined;
  }
}

/** Goes through a header's languages by weight, and takes the first that the site speaks. */
function bestMatch(header: string): Language {
  const wanted = new Negotiator({ headers: { "accept-language": header } }).languages();
  for (const tag of wanted.slice(0, MAX_TAGS)) {
    const language = parseLanguage(tag);
    if (language) return language;
  }
  return "en";
}
