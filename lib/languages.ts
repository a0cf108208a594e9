/** What the site must know of a language, besides its catalogue in `messages`. */
export type LanguageFacts = {
  /** The language's name in that language. */
  name: string;
  /** The locale for plurals, lists, numbers and dates, where the language's code doesn't say enough. */
  formats?: string;
  direction?: "rtl";
  /** The prefix of the font file for its script. The service worker caches that font. */
  font?: string;
};

/** The code of a language that the site speaks. */
export type Language = keyof typeof FACTS;

const FACTS = {
  en: { name: "English", formats: "en-GB" },
  es: { name: "Español" },
  fr: { name: "Français" },
  de: { name: "Deutsch" },
  "pt-BR": { name: "Português (Brasil)" },
  uk: { name: "Українська", font: "onest-cyrillic-wght" },
  // Browsers disagree on the default digits for Arabic. Latin digits are forced, to match those on
  // the projector and on a pupil's card.
  ar: { name: "العربية", formats: "ar-u-nu-latn", direction: "rtl", font: "cairo-arabic-wght" },
  "zh-Hans": { name: "简体中文" },
} satisfies Record<string, LanguageFacts>;

/** Every language, in the order of the menu. */
export const LANGUAGES = Object.keys(FACTS) as Language[];

/** Gives what is known of a language. */
export function factsOf(language: Language): LanguageFacts {
  return FACTS[language];
}
