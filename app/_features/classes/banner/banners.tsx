"use client";

import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import type { Live } from "@/lib/live";
import type { Calls } from "@/lib/server/classes/topics";

// Loaded lazily, so that only class members download it. If that fails, no banner is shown.
const Banner: ComponentType<{ sent: Live<Calls> }> = dynamic<{ sent: Live<Calls> }>(
  () =>
    import("./banner").then(
      (module) => module.Banner,
      () => () => null,
    ),
  { ssr: false },
);

/** A banner for each class that the viewer listens to. */
export function Banners({ classes }: { classes: Live<Calls>[] }): ReactNode {
  return (
    <div className="class-banners">
      {classes.map((sent) => (
        <Banner key={sent.topic} sent={sent} />
      ))}
    </div>
  );
}
