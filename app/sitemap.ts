import type { MetadataRoute } from "next";
import { headers } from "next/headers";
import { PUBLIC_PAGES } from "@/app/_shell/public-pages";
import { originOf } from "@/lib/server/auth/request";

/** Lists the public pages, under whatever address the site was reached by. */
export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const origin = originOf(await headers());
  return PUBLIC_PAGES.map((path) => ({ url: origin + path }));
}
