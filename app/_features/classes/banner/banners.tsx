"use client";

import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import type { OwnPulse } from "@/lib/server/classes/pulse";

// Whoever is in no class never downloads this. If the download fails, the page goes on without it.
const Banner: ComponentType<OwnPulse> = dynamic<OwnPulse>(
  () =>
    import("./banner").then(
      (module) => module.Banner,
      () => () => null,
    ),
  { ssr: false },
);

/** A banner for each class that the viewer listens to. */
export function Banners({ pulses }: { pulses: OwnPulse[] }): ReactNode {
  return (
    <div className="class-banners">
      {pulses.map((pulse) => (
        <Banner key={pulse.address} {...pulse} />
      ))}
    </div>
  );
}
