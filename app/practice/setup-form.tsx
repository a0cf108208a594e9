"use client";

import NextForm from "next/form";
import type { ChangeEvent, ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { DIVISORS, SUBTRACTIONS } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";
import { valuesOf, type Typed } from "@/lib/practice/parse";

/** One choice: what it puts in the link, and what the form calls it. */
type Option = { value: string; label: string };

/** A group of choices, and the link's parameter that it sets. The first choice is the default. */
type Group = { legend: string; name: string; options: Option[] };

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
  { legend: "Subtract", name: "subtract", options: SUBTRACTIONS.map(numberOption) },
  { legend: "Divide by", name: "divide", options: DIVISORS.map(numberOption) },
  {
    legend: "The last move",
    name: "last",
    options: [
      { value: "wins", label: "Wins" },
      { value: "loses", label: "Loses: reverse (misère)" },
    ],
  },
];

/** Makes a choice that is labelled with its own number. */
function numberOption(number: number): Option {
  return { value: String(number), label: String(number) };
}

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
      {/* The box for subtracting 1 is disabled, and a form doesn't send a disabled box. */}
      <input type="hidden" name="subtract" value="1" />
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

/** One group: check boxes for the subtractions, and radio buttons for anything else. */
function Choices({ legend, name, options, chosen }: Group & { chosen: string[] }): ReactNode {
  const isSubtractions = name === "subtract";
  const anyChosen = options.some(({ value }) => chosen.includes(value));
  const checked = anyChosen ? chosen : [itemAt(options, 0).value];
  return (
    <fieldset className="flex flex-wrap gap-x-5">
      <legend className="font-semibold">{legend}</legend>
      {options.map(({ value, label }) => {
        const alwaysOn = isSubtractions && value === "1";
        return (
          <label key={value} className="flex min-h-11 items-center gap-2">
            <input
              type={isSubtractions ? "checkbox" : "radio"}
              name={name}
              value={value}
              defaultChecked={alwaysOn || checked.includes(value)}
              disabled={alwaysOn}
              className="size-5 accent-player"
            />
            {label}
          </label>
        );
      })}
    </fieldset>
  );
}
