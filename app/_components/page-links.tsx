import type { ReactNode } from "react";

/** Addresses by their labels. */
type Links = Record<string, string> | null;

/** The links back through a long list, and on. */
export function PageLinks({ back, on }: { back?: Links; on?: Links }): ReactNode {
  return (
    <nav aria-label="Pages" className="flex gap-2">
      {Object.entries({ ...back, ...on }).map(([label, href]) => (
        <a key={label} href={href} className={`button small ${on?.[label] ? "ml-auto" : ""}`}>
          {label}
        </a>
      ))}
    </nav>
  );
}
