import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { encode } from "uqr";

/** The address to encode, and the classes that size the picture. */
type Props = { address: string; className?: string };

/** The blank margin that a scanner needs around the code, in squares. */
const QUIET_ZONE: number = 4;

/** An address as a QR code. It is black on white in any theme, as some scanners need that. */
export function QrCode({ address, className = "size-48" }: Props): ReactNode {
  const t = useTranslations();
  // Error correction level M survives the loss of 15% of the code, to glare or a head in the way.
  const { data, size } = encode(address, { border: QUIET_ZONE, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={t("ui.controls.qrCodeLabel")}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`rounded-xl bg-white forced-color-adjust-none! ${className}`}
    >
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
