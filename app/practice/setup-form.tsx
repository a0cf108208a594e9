"use client";

import NextForm from "next/form";
import type { ChangeEvent, ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { DIVISORS, SUBTRACTIONS } from "@/lib/game/rules";
import { valuesOf, type Typed } from "@/lib/practice/parse";

/** A group of choices: its parameter, and a label for each value. The first is the default. */
type Group = { legend: string; name: string; options: [value: string, label: string][] };

const GROUPS: Group[] = [
  {
    legend: "Opponent",
    name: "opponent",
    options: [
      ["random", "Easy computer"],
      ["perfect", "Perfect computer"],
      ["friend", "Two players, one device"],
    ],
  },
  {
    legend: "Who moves first",
    name: "first",
    options: [
      ["you", "You"],
      ["computer", "Your opponent"],
      ["choose", "Choose on seeing the start"],
    ],
  },
  { legend: "Subtract", name: "subtract", options: SUBTRACTIONS.map((n) => [`${n}`, `${n}`]) },
  { legend: "Divide by", name: "divide", options: DIVISORS.map((n) => [`${n}`, `${n}`]) },
  {
    legend: "The last move",
    name: "last",
    options: [
      ["wins", "Wins"],
      ["loses", "Loses: reverse (misère)"],
    ],
  },
];

/** The form that writes a practice link. It shows whatever was typed, right or wrong. */
export function SetupForm({ typed }: { typed: Typed }): ReactNode {
  const starts = [typed.start ?? []]
    .flat()
    .map((text, heap) => (heap === 0 && text === "random" ? "" : text));
  return (
    <NextForm
      action="/practice"
      prefetch={false}
      onChange={offerChoice}
      className="grid grid-cols-1 gap-5"
    >
      <div className="grid grid-cols-3 items-end gap-x-2 gap-y-1">
        {["Start", "Heap 2", "Heap 3"].map((label, heap) => (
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
      <input type="hidden" name="subtract" value="1" />
      <button className="button primary sticky bottom-0 justify-self-end">Start game</button>
    </NextForm>
  );
}

/** Picking the perfect computer also picks the choice of who starts, which makes any start winnable. */
function offerChoice({ target, currentTarget }: ChangeEvent<HTMLFormElement>): void {
  if (target.matches("[value=perfect]")) {
    currentTarget.querySelector<HTMLElement>("[value=choose]")?.click();
  }
}

/** One group: check boxes for the subtractions, where 1 is always on, and radio buttons for the rest. */
function Choices({ legend, name, options, chosen }: Group & { chosen: string[] }): ReactNode {
  const checked = options.some(([value]) => chosen.includes(value)) ? chosen : [options[0]![0]];
  return (
    <fieldset className="flex flex-wrap gap-x-5">
      <legend className="font-semibold">{legend}</legend>
      {options.map(([value, label]) => (
        <label key={value} className="flex min-h-11 items-center gap-2">
          <input
            type={name === "subtract" ? "checkbox" : "radio"}
            name={name}
            value={value}
            defaultChecked={checked.includes(value) || (name === "subtract" && value === "1")}
            disabled={name === "subtract" && value === "1"}
            className="size-5 accent-player"
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
