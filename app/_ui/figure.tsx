import { useFormatter } from "next-intl";
import type { ReactNode } from "react";

/** What a figure is, its value, and a few words about it. */
type Props = { label: string; value: number | string; note?: ReactNode };

/** A large figure under its label. */
export function Figure({ label, value, note }: Props): ReactNode {
  const format = useFormatter();
  return (
    <p className="text-sm text-muted">
      {label}
      <span className="sr-only">:</span>{" "}
      <strong className="block text-3xl font-extrabold tracking-tight text-ink">
        {typeof value === "number" ? format.number(value) : value}
      </strong>{" "}
      {note}
    </p>
  );
}
