import type { ReactNode } from "react";
import { encode } from "uqr";

/** An address as a QR code: black on white in any theme, since not every scanner reads the reverse. */
export function QrCode({
  address,
  className = "size-48",
}: {
  address: string;
  className?: string;
}): ReactNode {
  const { data, size } = encode(address, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`rounded-xl bg-white forced-color-adjust-none! ${className}`}
    >
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
