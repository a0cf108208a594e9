"use client";

import NextForm from "next/form";
import type { ChangeEvent, ReactNode } from "react";
import { Choices, type Group } from "@/app/_ui/choices";
import { Field } from "@/app/_ui/field";
import { RULE_GROUPS } from "@/app/_words/rule-groups";
import { valuesOf, type Typed } from "@/lib/practice/parse";

const HEAP_LABELS: string[] = ["Start", "Heap 2", "Heap 3"];

const GROUPS: Group[] = [
  {
    legend: "Opponent",
    name: "opponent",
    options: [
      { value: "random", label: "Easy computer" },
      { value: "perfect", label: "Perfect computer" },
      { value: "friend", label: "Two players, one device" },
    ],
  },
  {
    legend: "Who moves first",
    name: "first",
    options: [
      { value: "you", label: "You" },
      { value: "computer", label: "Your opponent" },
      { value: "choose", label: "Choose on seeing the start" },
    ],
  },
  ...RULE_GROUPS,
];

/** The form that writes a practice link. It shows whatever was typed, right or wrong. */
export function SetupForm({ typed }: { typed: Typed }): ReactNode {
  const starts = typedStarts(typed);
  return (
    <NextForm
      action="/practice"
      prefetch={false}
      onChange={offerChoice}
      className="grid grid-cols-1 gap-5"
    >
      <div className="grid grid-cols-3 items-end gap-x-2 gap-y-1">
        {HEAP_LABELS.map((label, heap) => (
          <Field
            key={label}
            label={label}
            name="start"
            inputMode="numeric"
            autoComplete="off"
            required={false}
            placeholder={heap === 0 ? "random" : "none"}
            defaultValue={starts[heap]}
          />
        ))}
        <p className="col-span-3 text-sm text-muted">
          From 1 to 9,999. Leave all three blank for one random heap.
        </p>
      </div>
      <div className="flex flex-wrap gap-x-10 gap-y-5">
        {GROUPS.map((group) => (
          <Choices key={group.name} {...group} chosen={valuesOf(typed, group.name)} />
        ))}
      </div>
      <button className="button primary sticky bottom-0 justify-self-end">Start game</button>
    </NextForm>
  );
}

/** Gives the text for each heap's field. The first field is left blank for a random start. */
function typedStarts({ start = [] }: Typed): string[] {
  const texts = Array.isArray(start) ? start : [start];
  return texts.map((text, heap) => (heap === 0 && text === "random" ? "" : text));
}

/**
 * When the perfect computer is picked, also picks "Choose on seeing the start". Against perfect
 * play, some starts can be won only by going second.
 */
function offerChoice({ target, currentTarget }: ChangeEvent<HTMLFormElement>): void {
  if (target.matches("[value=perfect]")) {
    currentTarget.querySelector<HTMLElement>("[value=choose]")?.click();
  }
}
