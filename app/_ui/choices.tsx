import type { ComponentProps, ReactNode } from "react";
import { itemAt } from "@/lib/lists";

/** One choice: what it sends, and what the form calls it. */
export type Option = { value: string; label: string };

/**
 * A group of options for one form field. The first option is the default. `several` makes them
 * check boxes, and the first is then always checked.
 */
export type Group = { legend: string; name: string; options: Option[]; several?: boolean };

/** One group, as radio buttons or, where several can be chosen, as check boxes. */
export function Choices({
  legend,
  name,
  options,
  several,
  chosen = [],
}: Group & { chosen?: string[] }): ReactNode {
  const first = itemAt(options, 0).value;
  const anyChosen = options.some(({ value }) => chosen.includes(value));
  const checked = anyChosen ? chosen : [first];
  return (
    <fieldset className="flex flex-wrap gap-x-5">
      <legend className="font-semibold">{legend}</legend>
      {/* A form doesn't send a disabled box. */}
      {several && <input type="hidden" name={name} value={first} />}
      {options.map(({ value, label }) => {
        const alwaysOn = several && value === first;
        return (
          <Choice
            key={value}
            type={several ? "checkbox" : "radio"}
            name={name}
            value={value}
            defaultChecked={alwaysOn || checked.includes(value)}
            disabled={alwaysOn}
          >
            {label}
          </Choice>
        );
      })}
    </fieldset>
  );
}

/** One box or radio button, with its label. */
export function Choice({ children, title, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label title={title} className="flex min-h-11 items-center gap-2">
      <input type="checkbox" className="size-5 shrink-0 accent-player" {...input} />
      {children}
    </label>
  );
}
