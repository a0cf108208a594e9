import { getRequestConfig } from "next-intl/server";
import { factsOf } from "@/lib/languages";
import { currentLanguage } from "@/lib/server/language/choice";

// next-intl calls this once for each request that needs messages. A turn in mid-game needs none.
export default getRequestConfig(async () => {
  const language = await currentLanguage();
  const catalogue = await import(`../../../messages/${language}.json`);
  const locale = factsOf(language).formats ?? language;
  return { locale, messages: catalogue.default, timeZone: "UTC" };
});
