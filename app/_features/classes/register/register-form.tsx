"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useId, useMemo, useRef, useState, type ReactNode } from "react";
import type { FormReply } from "@/app/_transport/actions/reply";
import { Form } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { explain } from "@/app/_ui/words/explain";
import { previewOf, type Draft, type Preview } from "@/lib/classes/draft";
import { namesToAdd } from "@/lib/classes/register";
import { isRefusal, refuse, type Reply } from "@/lib/refusal";
import { addToRegister } from "./actions";
import { PreviewList } from "./preview-list";

/** A class, and the names that it already has. */
type Props = { classId: number; present: string[] };

/** A box's label, whether it is ticked, and what to call when that changes. */
type OptionProps = { label: string; checked: boolean; onChange: (checked: boolean) => void };

const EMPTY: Draft = { text: "", swapped: false, shortened: false, corrections: {} };

/** The field for a pasted list, a preview of what it would make, and "Add". */
export function RegisterForm({ classId, present }: Props): ReactNode {
  const t = useTranslations();
  const [draft, setDraft] = useState(EMPTY);
  const preview = useMemo(() => previewOf(draft, present), [draft, present]);

  /** Changes a part of the draft. */
  function change(part: Partial<Draft>): void {
    setDraft((earlier) => ({ ...earlier, ...part }));
  }

  /**
   * Sends only the new names. The list is parsed in the browser because its other columns may hold
   * birthdays and addresses, which should never reach the server.
   */
  async function send(previous: FormReply, form: FormData): Promise<FormReply> {
    const names = newNamesIn(preview);
    if (isRefusal(names)) return names;
    form.set("names", names.join("\n"));
    return addToRegister(previous, form);
  }

  return (
    <Form
      action={send}
      submit={t("classes.register.submit")}
      buttonClass="button primary large"
      hidden={{ classId }}
      ifUnsure={t("classes.register.ifUnsure")}
    >
      <NamesField onChange={(text) => change({ text })} />
      {!preview && <Notice>{explain(t, { refusal: "list-too-long" })}</Notice>}
      {preview && preview.lines.length > 0 && (
        <>
          <Option
            label={t("classes.register.shorten")}
            checked={draft.shortened}
            onChange={(shortened) => change({ shortened })}
          />
          {preview.isOrderUnsure && (
            <Option
              label={t("classes.register.swap")}
              checked={draft.swapped}
              onChange={(swapped) => change({ swapped })}
            />
          )}
          <PreviewList
            lines={preview.lines}
            onCorrect={(key, name) =>
              change({ corrections: { ...draft.corrections, [key]: name } })
            }
          />
        </>
      )}
    </Form>
  );
}

/** Gives the names that a preview would add, or says why it can't be sent. */
function newNamesIn(preview: Preview | null): Reply<string[]> {
  if (!preview) return refuse("list-too-long");
  const names = namesToAdd(preview.lines.map(({ verdict }) => verdict));
  if (isRefusal(names)) return names;
  return names.length > 0 ? names.map(({ name }) => name) : refuse("list-empty");
}

/** The field that the list is pasted into. It has no `name`, so the form never sends it. */
function NamesField({ onChange }: { onChange: (text: string) => void }): ReactNode {
  const t = useTranslations();
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const reportText = useEffectEvent(() => onChange(field.current?.value ?? ""));
  // On a slow connection the list may be pasted before the scripts have loaded.
  useEffect(() => reportText(), []);
  return (
    <div className="grid grid-cols-1 gap-1">
      <label htmlFor={id} className="font-semibold">
        {t("classes.register.label")}
      </label>
      <textarea
        ref={field}
        id={id}
        required
        rows={7}
        dir="auto"
        spellCheck={false}
        aria-describedby={`${id}-help`}
        onChange={({ target }) => onChange(target.value)}
        className="field py-2"
      />
      <p id={`${id}-help`} className="text-sm text-muted">
        {t("classes.register.help")}
      </p>
    </div>
  );
}

/** A box to tick, which changes how the list is read. */
function Option({ label, checked, onChange }: OptionProps): ReactNode {
  return (
    <label className="flex items-center gap-3">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
        className="size-6 shrink-0 accent-player"
      />
      {label}
    </label>
  );
}
