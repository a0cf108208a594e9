"use client";

import { useEffect, useRef, useState, type PropsWithChildren, type ReactNode } from "react";

const BARS_ICON: string = "M3 6h18M3 12h18M3 18h18";
const CROSS_ICON: string = "M5 5l14 14M19 5L5 19";

/** The site's links: a row on a wide screen, and on any other a panel that opens over the page. */
export function Menu({ children }: PropsWithChildren): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;

    /** Closes the menu on a click anywhere but on one of the header's buttons. */
    function onClick({ target }: MouseEvent): void {
      const onHeaderButton = (target as Element).closest("header button");
      if (!onHeaderButton) setOpen(false);
    }

    /** Closes the menu on Escape, and gives the focus back to its button. */
    function onKeyDown({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      setOpen(false);
      button.current?.focus();
    }

    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("click", onClick, { signal });
    addEventListener("keydown", onKeyDown, { signal });
    return () => listeners.abort();
  }, [open]);
  return (
    <>
      <button
        ref={button}
        aria-label="Menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="-me-2 grid size-11 shrink-0 place-items-center xl:hidden"
      >
        <svg
          aria-hidden
          viewBox="0 0 24 24"
          className="size-6 stroke-current stroke-[2.5]"
          strokeLinecap="round"
        >
          <path d={open ? CROSS_ICON : BARS_ICON} />
        </svg>
      </button>
      <nav aria-label="Main" className={`menu ${open ? "" : "max-xl:hidden"}`}>
        {children}
      </nav>
    </>
  );
}
