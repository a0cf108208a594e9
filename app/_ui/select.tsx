"use client";

import { useId, type ReactNode } from "react";
import type { Group } from "./choices";

/** A labelled drop-down list. */
export function Select({ legend, name, options }: Group): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 items-center gap-2">
      <label htmlFor={id} className="shrink-0 font-semibold">
        {legend}
      </label>
      <select id={id} name={name} className="field min-w-0">
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
