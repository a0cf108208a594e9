import type { MetadataRoute } from "next";
import { headers } from "next/headers";
import { PUBLIC_PAGES } from "@/app/_shell/public-pages";
import { sharedOrigin } from "@/lib/server/auth/request";

/** Lists the public pages, under an address that anyone can reach. */
export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const origin = sharedOrigin(await headers());
  return PUBLIC_PAGES.map((path) => ({ url: origin + path }));
}
