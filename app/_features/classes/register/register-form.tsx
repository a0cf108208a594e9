"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useId, useMemo, useRef, useState, type ReactNode } from "react";
import type { FormReply } from "@/app/_transport/actions/reply";
import { Form } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { explain } from "@/app/_ui/words/explain";
import { additionsIn, previewOf, type Draft, type RowChoices } from "@/lib/classes/draft";
import type { Present } from "@/lib/classes/register";
import { isRefusal } from "@/lib/refusal";
import { addToRegister } from "./actions";
import { PreviewTable } from "./preview-table";

/** A class, and the members that it already has. */
type Props = { classId: number; present: Present[] };

/** A box's label, whether it is ticked, and what to call when that changes. */
type OptionProps = { label: string; checked: boolean; onChange: (checked: boolean) => void };

const EMPTY: Draft = { text: "", swapped: false, shortened: false, rows: {} };

/** The field for a pasted list, a preview of what it would make, and "Add". */
export function RegisterForm({ classId, present }: Props): ReactNode {
  const t = useTranslations();
  const [draft, setDraft] = useState(EMPTY);
  const preview = useMemo(() => previewOf(draft, present), [draft, present]);

  /** Changes a part of the draft. */
  function change(part: Partial<Draft>): void {
    setDraft((earlier) => ({ ...earlier, ...part }));
  }

  /** Takes new text. Columns that were chosen stand only while the first line is the same. */
  function changeText(text: string): void {
    const isSameTable = text.split("\n", 1)[0] === draft.text.split("\n", 1)[0];
    change({ text, roles: isSameTable ? draft.roles : undefined });
  }

  /** Changes some of the choices for one row. */
  function changeRow(key: string, choices: RowChoices): void {
    change({ rows: { ...draft.rows, [key]: { ...draft.rows[key], ...choices } } });
  }

  /**
   * Sends only the new names. The list is parsed in the browser because its other columns may hold
   * birthdays and addresses, which should never reach the server.
   */
  async function send(previous: FormReply, form: FormData): Promise<FormReply> {
    const additions = additionsIn(preview);
    if (isRefusal(additions)) return additions;
    form.set("names", additions.names.join("\n"));
    form.set("aliases", additions.aliases.map((alias) => alias.join("\t")).join("\n"));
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
      <NamesField onChange={changeText} />
      {!preview && <Notice>{explain(t, { refusal: "list-too-long" })}</Notice>}
      {preview && preview.rows.length > 0 && (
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
          <PreviewTable
            preview={preview}
            onRoles={(roles) => change({ roles })}
            onRow={changeRow}
          />
        </>
      )}
    </Form>
  );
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
