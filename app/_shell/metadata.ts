import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { PlainKey } from "@/app/_ui/words/words";
import { publicPage, type PublicPage } from "./public-pages";

/** What a page exports as `generateMetadata`. */
export type PageMetadata = () => Promise<Metadata>;

/** Gives a page its title, in the request's language. */
export function titled(title: PlainKey): PageMetadata {
  return async () => {
    const t = await getTranslations();
    return { title: t(title) };
  };
}

/** Gives a page that search engines may list its title and description. */
export function listed(path: PublicPage, title: PlainKey, description: PlainKey): PageMetadata {
  return async () => {
    const t = await getTranslations();
    return publicPage(path, { title: t(title), description: t(description) });
  };
}
