"use client";

import { useTranslations } from "next-intl";
import { use, useState, type ReactNode } from "react";
import { bringIntoView } from "./alert";
import { VisitContext } from "./browser/visit";

/** The button's label and classes, and what to copy. `text` is given the site's public origin. */
type Props = {
  label: string;
  text: (origin: string) => string;
  buttonClass?: string;
  share?: boolean;
};

/** Some text that the button tried to copy, and whether it could. */
type Attempt = { text: string; copied: boolean };

/**
 * Copies some text or, with `share`, opens the system's share sheet. If neither works, it shows the
 * text to be copied by hand.
 */
export function CopyButton({ label, text, share, buttonClass = "button small" }: Props): ReactNode {
  const t = useTranslations();
  const [last, setLast] = useState<Attempt | null>(null);
  const { origin } = use(VisitContext);
  // Once the text has changed, "Copied." would no longer be true of it.
  const current = last && last.text === text(origin ?? location.origin) ? last : null;

  /** Shares or copies the text, and remembers how a copy went. */
  async function onClick(): Promise<void> {
    const value = text(origin ?? location.origin);
    if (share) {
      const offered = await offerSheet(value);
      if (offered) return;
    }
    const copied = await copy(value);
    setLast({ text: value, copied });
  }

  return (
    <>
      <button type="button" className={buttonClass} onClick={onClick}>
        {label}
      </button>
      <div
        aria-live="polite"
        className="order-last w-full text-sm font-semibold empty:absolute empty:w-0"
      >
        {current?.copied && <p ref={bringIntoView}>{t("ui.controls.copy.done")}</p>}
        {current?.copied === false && (
          <>
            {t("ui.controls.copy.failed")}
            <code
              dir="auto"
              translate="no"
              className="block wrap-anywhere whitespace-pre-wrap select-all"
            >
              {current.text}
            </code>
          </>
        )}
      </div>
    </>
  );
}

/**
 * Opens the system's share sheet, and says whether it opened. It counts even if the user cancels.
 */
async function offerSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Puts text on the clipboard, and says whether it could. Plain HTTP has no Clipboard API. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Copies by selecting the text in a hidden field, then gives the focus back. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true;
  field.className = "fixed top-0 opacity-0";
  document.body.appendChild(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}
