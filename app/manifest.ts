import type { MetadataRoute } from "next";

const ICON_SIZES: number[] = [192, 512];
/** Each icon's picture has a wide margin, so the same file serves where a phone crops it. */
const ICON_PURPOSES = ["any", "maskable"] as const;

/**
 * Lets a phone install the site. It is one static file for everyone, so it has no words to
 * translate.
 */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "MARK",
    short_name: "MARK",
    start_url: "/",
    display: "standalone",
    background_color: "#faf6ee",
    theme_color: "#faf6ee",
    icons: ICON_SIZES.flatMap((size) =>
      ICON_PURPOSES.map((purpose) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
