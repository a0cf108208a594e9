import type { ReactNode } from "react";
import { Link } from "./link";

/** From each label to its address. */
type Links = Record<string, string> | null;

/** The links to the earlier and later pages of a long list. */
export function Pager({
  previous,
  next,
  label = "Pages",
}: {
  previous?: Links;
  next?: Links;
  label?: string;
}): ReactNode {
  if (!previous && !next) return null;
  return (
    <nav aria-label={label} className="flex gap-2">
      {Object.entries({ ...previous, ...next }).map(([text, href]) => (
        <Link key={text} href={href} className={`button small ${next?.[text] ? "ml-auto" : ""}`}>
          {text}
        </Link>
      ))}
    </nav>
  );
}
