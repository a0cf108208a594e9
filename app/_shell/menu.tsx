"use client";

import { Menu as Bars, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type PropsWithChildren, type ReactNode } from "react";

/**
 * The site's links, in a panel that opens over the page. Without JavaScript they are always in
 * view.
 */
export function Menu({ children }: PropsWithChildren): ReactNode {
  const t = useTranslations();
  const [open, setOpen] = useState(false);
  const Icon = open ? X : Bars;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;

    /** Closes the menu on a click anywhere but on one of the header's buttons. */
    function onClick(event: MouseEvent): void {
      // The target may be the button's icon, which has left the page by now.
      const path = event.composedPath().filter((node) => node instanceof Element);
      const onHeaderButton = path.some((element) => element.matches("header button"));
      if (!onHeaderButton) setOpen(false);
    }

    /** Closes the menu on Escape, and gives the focus back to its button. */
    function onKeyDown({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      setOpen(false);
      button.current?.focus();
    }

    /**
     * Closes the menu once the focus has left the header, since it may be covering what has the
     * focus now.
     */
    function onFocusIn({ target }: FocusEvent): void {
      if (!(target as Element).closest("header")) setOpen(false);
    }

    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("click", onClick, { signal });
    addEventListener("focusin", onFocusIn, { signal });
    addEventListener("keydown", onKeyDown, { signal });
    return () => listeners.abort();
  }, [open]);
  return (
    <>
      <button
        ref={button}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="-me-2 flex h-11 min-w-11 shrink-0 items-center justify-center gap-2 md:px-2 noscript:hidden"
      >
        <span className="max-md:sr-only">{t("shell.frame.menu.button")}</span>
        <Icon className="size-6" />
      </button>
      <nav
        aria-label={t("shell.frame.menu.label")}
        className={`menu ${open ? "grid" : "hidden noscript:grid"}`}
      >
        {children}
      </nav>
    </>
  );
}
