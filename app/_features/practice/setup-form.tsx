"use client";

import NextForm from "next/form";
import { useTranslations } from "next-intl";
import type { ChangeEvent, ReactNode } from "react";
import { ruleGroups } from "@/app/_features/board/words/rule-groups";
import { Choices, type Group } from "@/app/_ui/choices";
import { Field } from "@/app/_ui/field";
import type { Translate } from "@/app/_ui/words/words";
import { MAX_HEAPS } from "@/lib/game/rules";
import { valuesOf } from "@/lib/practice/parse";
import type { Query } from "@/lib/query";
import { range } from "@/lib/range";

/** Gives the form's groups of choices. */
function groupsOf(t: Translate, hasTiles: boolean): Group[] {
  const opponents = [
    { value: "random", label: t("practice.setup.opponent.easy") },
    { value: "perfect", label: t("practice.setup.opponent.perfect") },
    { value: "friend", label: t("practice.setup.opponent.friend") },
  ];
  const firstMovers = [
    { value: "you", label: t("practice.setup.first.you") },
    { value: "computer", label: t("practice.setup.first.opponent") },
    { value: "choose", label: t("practice.setup.first.choose") },
  ];
  return [
    { legend: t("practice.setup.opponent.label"), name: "opponent", options: opponents },
    { legend: t("practice.setup.first.label"), name: "first", options: firstMovers },
    ...(hasTiles ? [] : ruleGroups(t)),
  ];
}

/** The form that writes a practice link. It shows whatever was typed, right or wrong. */
export function SetupForm({
  typed,
  path = "/practice",
  view,
}: {
  typed: Query;
  path?: string;
  view?: string;
}): ReactNode {
  const t = useTranslations();
  const hasTiles = ["yours", "theirs", "grade"].some((name) => valuesOf(typed, name).length > 0);
  return (
    <NextForm
      action={path}
      prefetch={false}
      onChange={offerChoice}
      className="grid grid-cols-1 gap-5"
    >
      {view && <input type="hidden" name="view" value={view} />}
      {hasTiles ? <TileFields typed={typed} /> : <HeapFields typed={typed} />}
      <div className="flex flex-wrap gap-x-10 gap-y-5">
        {groupsOf(t, hasTiles).map((group) => (
          <Choices key={group.name} {...group} chosen={valuesOf(typed, group.name)} />
        ))}
      </div>
      <button className="button primary sticky bottom-0 justify-self-end">
        {t("practice.setup.submit")}
      </button>
    </NextForm>
  );
}

/** A field for the start of each heap. */
function HeapFields({ typed }: { typed: Query }): ReactNode {
  const t = useTranslations();
  const starts = typedStarts(typed);
  return (
    <div className="grid grid-cols-3 items-end gap-x-2 gap-y-1">
      {range(0, MAX_HEAPS - 1).map((heap) => (
        <Field
          key={heap}
          label={
            heap === 0
              ? t("practice.setup.start.label")
              : t("practice.setup.start.heap", { heap: heap + 1 })
          }
          name="start"
          inputMode="numeric"
          autoComplete="off"
          required={false}
          placeholder={
            heap === 0 ? t("practice.setup.start.random") : t("practice.setup.start.none")
          }
          defaultValue={starts[heap]}
        />
      ))}
      <p className="col-span-3 text-sm text-muted">{t("practice.setup.start.help")}</p>
    </div>
  );
}

/** A field for the start, and one for each hand. */
function TileFields({ typed }: { typed: Query }): ReactNode {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-3 items-end gap-x-2 gap-y-1">
      <Field
        label={t("practice.setup.start.label")}
        name="start"
        inputMode="numeric"
        autoComplete="off"
        required={false}
        placeholder={t("practice.setup.start.random")}
        defaultValue={typedStarts(typed)[0]}
      />
      {(["yours", "theirs"] as const).map((name) => (
        <Field
          key={name}
          label={t(`practice.setup.hands.${name}`)}
          name={name}
          dir="ltr"
          autoComplete="off"
          autoCapitalize="none"
          defaultValue={valuesOf(typed, name)[0]}
        />
      ))}
      <p className="col-span-3 text-sm text-muted">{t("practice.setup.hands.help")}</p>
    </div>
  );
}

/** Gives the text for each heap's field. The first field is left blank for a random start. */
function typedStarts({ start = [] }: Query): string[] {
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
