"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { MAX_CLASS_NAME } from "@/lib/classes/limits";
import { PRESET_NAMES, PRESETS } from "@/lib/game/presets";
import { MARK } from "@/lib/game/rules";
import type { Dealing } from "@/lib/game/starts";
import { titleTask } from "./words";

/**
 * A new task's title, which follows the form's rules until the teacher types over it. Only then is it
 * sent, so that otherwise each pupil reads it in their own language.
 */
export function TitleField(): ReactNode {
  const t = useTranslations();
  const wrapper = useRef<HTMLDivElement>(null);
  const [offered, setOffered] = useState("");
  const [typed, setTyped] = useState<string | null>(null);
  const follow = useEffectEvent((form: HTMLFormElement) =>
    setOffered(titleTask(t, dealingIn(new FormData(form)))),
  );
  useEffect(() => {
    const form = wrapper.current?.closest("form");
    if (!form) return;
    const listeners = new AbortController();
    follow(form);
    form.addEventListener("input", () => follow(form), { signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  return (
    <div ref={wrapper}>
      <Field
        label={t("tasks.form.titleLabel")}
        name={typed === null ? undefined : "title"}
        value={typed ?? offered}
        onChange={({ target }) => setTyped(target.value)}
        required={false}
        maxLength={MAX_CLASS_NAME}
        autoComplete="off"
      />
    </div>
  );
}

/** Reads as much of the form's rules as a title needs. */
function dealingIn(form: FormData): Dealing {
  const preset = PRESET_NAMES.find((name) => name === form.get("preset"));
  const range = { low: Number(form.get("low")) || 0, high: Number(form.get("high")) || 0 };
  // No preset has 0 heaps, so these are titled "Other rules".
  return { ...range, ...(preset ? PRESETS[preset] : { rules: MARK, heaps: 0 }) };
}
