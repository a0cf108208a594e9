import type { ReactNode } from "react";
import { context } from "@/lib/server/context";

/** Gives the link to whoever runs this site, if they have named one. */
export function contactLink(): string | undefined {
  const contact = context().settings.MARK_CONTACT;
  if (!contact) return undefined;
  return /^https?:/i.test(contact) ? contact : `mailto:${contact}`;
}

/** Some words for whoever runs this site, linked to their contact if there is one. */
export function host(words: ReactNode): ReactNode {
  const href = contactLink();
  if (!href) return words;
  return (
    <a href={href} className="link">
      {words}
    </a>
  );
}
