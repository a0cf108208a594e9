import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "./link";

/** A link to another page of a list. */
export type PageLink = { text: string; href: string };

/** The links that lead back, those that lead on, and a name to tell two pagers on one page apart. */
type Props = { previous?: PageLink[]; next?: PageLink[]; label?: string };

/** The links to the other pages of a long list. With no links, it draws nothing. */
export function Pager({ previous = [], next = [], label }: Props): ReactNode {
  const t = useTranslations();
  if (previous.length === 0 && next.length === 0) return null;
  return (
    <nav aria-label={label ?? t("ui.controls.pagerLabel")} className="flex gap-2">
      {previous.map(({ text, href }) => (
        <Link key={text} href={href} className="button small">
          {text}
        </Link>
      ))}
      {next.map(({ text, href }) => (
        <Link key={text} href={href} className="button small ms-auto">
          {text}
        </Link>
      ))}
    </nav>
  );
}
