import type { MetadataRoute } from "next";
import { TAGLINE } from "@/app/_words/phrases";

/** Lets a phone install the site. Each icon's mark sits well inside it, so any mask can crop it. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "MARK: the number game",
    short_name: "MARK",
    description: TAGLINE,
    start_url: "/",
    display: "standalone",
    background_color: "#faf6ee",
    theme_color: "#faf6ee",
    icons: [192, 512].flatMap((size) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
