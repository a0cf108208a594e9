import type { ReactNode } from "react";
import { Link } from "./link";
import { LocalTime } from "./local-time";
import { Name } from "./name";

// Renderers for the tags in next-intl's rich messages. An empty tag, such as `<name></name>`, is a
// placeholder for a whole element.

/** Draws the words between a message's opening and closing tag. */
export type Tag = (words: ReactNode) => ReactNode;

/** Words in bold. */
export function strong(words: ReactNode): ReactNode {
  return <strong>{words}</strong>;
}

/** A symbol or a sum, which reads from left to right in every language. */
export function math(symbols: ReactNode): ReactNode {
  return <bdi dir="ltr">{symbols}</bdi>;
}

/** Makes a tag that renders its text as a link to `href`. */
export function linkTo(href: string): Tag {
  return function link(words: ReactNode): ReactNode {
    return (
      <Link href={href} className="link">
        {words}
      </Link>
    );
  };
}

/** Makes a placeholder tag that renders a person's name. */
export function nameTag(name: string): Tag {
  return function named(): ReactNode {
    return <Name>{name}</Name>;
  };
}

/** Makes a placeholder tag that renders an ISO timestamp's date, in the viewer's time zone. */
export function momentTag(moment: string): Tag {
  return function date(): ReactNode {
    return <LocalTime moment={moment} />;
  };
}

/** Makes a placeholder tag for a name that must never be truncated, such as a class's. */
export function fullNameTag(name: string): Tag {
  return function named(): ReactNode {
    return <bdi translate="no">{name}</bdi>;
  };
}
