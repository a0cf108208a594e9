"use client";

import { Check, Languages } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useEffect, useId, useRef, type ReactNode } from "react";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Form } from "@/app/_ui/form";
import { factsOf, LANGUAGES, type Language } from "@/lib/languages";
import { chooseLanguage } from "./actions";

/**
 * The "Language" button, and the list that it opens. A popover needs no script, and closes on
 * Escape.
 */
export function LanguageMenu(): ReactNode {
  const t = useTranslations();
  const current = use(VisitContext).language;
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (list.current?.matches(":popover-open")) list.current.hidePopover();
  }, [current]);
  return (
    <>
      <button
        popoverTarget={id}
        aria-label={t("shell.frame.language.label")}
        title={t("shell.frame.language.label")}
        className="grid size-11 shrink-0 place-items-center"
      >
        <Languages className="size-6" />
      </button>
      <div ref={list} id={id} popover="auto" className="language-menu card">
        <h2>{t("shell.frame.language.label")}</h2>
        <Form action={chooseLanguage} className="grid grid-cols-1 gap-2 py-3">
          <div className="grid grid-cols-2 gap-2">
            {LANGUAGES.map((language) => (
              <Option
                key={language}
                language={language}
                closes={language === current ? id : undefined}
              />
            ))}
          </div>
        </Form>
        <p className="text-sm font-normal text-muted">{t("shell.frame.language.note")}</p>
      </div>
    </>
  );
}

/**
 * One language's button, labelled in that language. The current language's button submits nothing,
 * and only closes the popover whose id is `closes`.
 */
function Option({ language, closes }: { language: Language; closes?: string }): ReactNode {
  return (
    <button
      type={closes ? "button" : "submit"}
      name="language"
      value={language}
      lang={language}
      translate="no"
      popoverTarget={closes}
      aria-current={closes ? true : undefined}
      className="button small gap-1 px-2 aria-[current]:border-player aria-[current]:text-player"
    >
      {closes && <Check />}
      {factsOf(language).name}
    </button>
  );
}
