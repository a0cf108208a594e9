"use client";

import { use, useId, type ComponentProps, type ReactNode } from "react";
import { isRefusal } from "@/lib/refusal";
import { ReplyContext } from "./reply-context";

/** An input's own props, with its label and a line of help. */
type Props = ComponentProps<"input"> & { label: string; help?: string };

/** A labelled input. */
export function Field({ label, help, ...input }: Props): ReactNode {
  const id = useId();
  const reply = use(ReplyContext);
  // Without JavaScript a refused form comes back empty, so the reply brings the name that was typed.
  const typedName = input.name === "name" && isRefusal(reply) ? reply.name : undefined;
  return (
    <div className="grid gap-1">
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      <input
        id={id}
        required
        dir="auto"
        autoCapitalize="none"
        spellCheck={false}
        aria-describedby={help && `${id}-help`}
        className="field"
        {...input}
        defaultValue={typedName || input.defaultValue}
      />
      {help && (
        <p id={`${id}-help`} className="text-sm text-muted">
          {help}
        </p>
      )}
    </div>
  );
}
