import type { ReactNode } from "react";
import { context } from "@/lib/server/context";

/** Gives the link to whoever runs this site, if they have named one. */
export function contactLink(): string | undefined {
  const contact = context().settings.MARK_CONTACT;
  return contact && (/^https?:/i.test(contact) ? contact : `mailto:${contact}`);
}

/** The words "Whoever runs this site", linked to their contact. */
export function Host(): ReactNode {
  const [href, words] = [contactLink(), "Whoever runs this site"];
  return href ? (
    <a href={href} className="link">
      {words}
    </a>
  ) : (
    words
  );
}
