"use client";

import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import type { OwnPulse } from "@/lib/server/classes/pulse";

// Loaded lazily, so that only class members download it. If that fails, no banner is shown.
const Banner: ComponentType<OwnPulse> = dynamic<OwnPulse>(
  () =>
    import("./banner").then(
      (module) => module.Banner,
      () => () => null,
    ),
  { ssr: false },
);

/** A banner for each class whose pulse the viewer polls. */
export function Banners({ pulses }: { pulses: OwnPulse[] }): ReactNode {
  return (
    <div className="class-banners">
      {pulses.map((pulse) => (
        <Banner key={pulse.address} {...pulse} />
      ))}
    </div>
  );
}
