"use client";

import { useEffect, useRef, useState, type PropsWithChildren, type ReactNode } from "react";

/** The site's links: a row on a wide screen, and on any other a panel that opens over the page. */
export function Menu({ children }: PropsWithChildren): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    addEventListener(
      "click",
      ({ target }) => (target as Element).closest("header button") || setOpen(false),
      listening,
    );
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && (setOpen(false), button.current?.focus()),
      listening,
    );
    return () => listening.abort();
  }, [open]);
  return (
    <>
      <button
        ref={button}
        aria-label="Menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="-mr-2 grid size-11 shrink-0 place-items-center xl:hidden"
      >
        <svg
          aria-hidden
          viewBox="0 0 24 24"
          className="size-6 stroke-current stroke-[2.5]"
          strokeLinecap="round"
        >
          <path d={open ? "M5 5l14 14M19 5L5 19" : "M3 6h18M3 12h18M3 18h18"} />
        </svg>
      </button>
      <nav aria-label="Main" className={`menu ${open ? "" : "max-xl:hidden"}`}>
        {children}
      </nav>
    </>
  );
}
