import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { PlainKey } from "@/app/_ui/words/words";
import { publicPage, type PublicPage } from "./public-pages";

/** What a page exports as `generateMetadata`. */
export type PageMetadata = () => Promise<Metadata>;

/** Makes a `generateMetadata` that sets the page's title, in the request's language. */
export function titled(title: PlainKey): PageMetadata {
  return async () => {
    const t = await getTranslations();
    return { title: t(title) };
  };
}

/**
 * Makes a `generateMetadata` for a page that search engines may index, with a title and
 * description.
 */
export function listed(path: PublicPage, title: PlainKey, description: PlainKey): PageMetadata {
  return async () => {
    const t = await getTranslations();
    return publicPage(path, { title: t(title), description: t(description) });
  };
}
