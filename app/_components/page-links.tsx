import type { ReactNode } from "react";
import { Link } from "./link";

/** From each label to its address. */
type Links = Record<string, string> | null;

/** The links to the earlier and later pages of a long list. */
export function PageLinks({ previous, next }: { previous?: Links; next?: Links }): ReactNode {
  if (!previous && !next) return null;
  return (
    <nav aria-label="Pages" className="flex gap-2">
      {Object.entries({ ...previous, ...next }).map(([label, href]) => (
        <Link key={label} href={href} className={`button small ${next?.[label] ? "ml-auto" : ""}`}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
