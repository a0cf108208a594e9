import { cookies, headers } from "next/headers";
import { LANGUAGES, type Language } from "../../languages";
import { languageFor } from "./matching";

const COOKIE: string = "mark.language";
/** Browsers keep no cookie for longer. */
const KEPT_SECONDS: number = 400 * 24 * 60 * 60;

/** Gives this request's language: the one that was chosen, or else the best for the browser's list. */
export async function currentLanguage(): Promise<Language> {
  const chosen = (await cookies()).get(COOKIE)?.value;
  const known = LANGUAGES.find((language) => language === chosen);
  return known ?? languageFor((await headers()).get("accept-language"));
}

/** Has this browser remember a language. */
export async function rememberLanguage(language: Language): Promise<void> {
  const jar = await cookies();
  jar.set(COOKIE, language, { maxAge: KEPT_SECONDS, httpOnly: true, sameSite: "lax" });
}
