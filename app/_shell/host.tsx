import type { ReactNode } from "react";
import { context } from "@/lib/server/context";

/** Returns the site operator's contact as a URL or a mailto: link, if `MARK_CONTACT` is set. */
export function contactLink(): string | undefined {
  const contact = context().settings.MARK_CONTACT;
  if (!contact) return undefined;
  return /^https?:/i.test(contact) ? contact : `mailto:${contact}`;
}

/**
 * The `<host>` tag in messages, which links its text to the operator's contact, if there is one.
 */
export function host(words: ReactNode): ReactNode {
  const href = contactLink();
  if (!href) return words;
  return (
    <a href={href} className="link">
      {words}
    </a>
  );
}
