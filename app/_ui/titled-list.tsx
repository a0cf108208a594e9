import type { ReactNode } from "react";

/** A list's heading, and its `<li>` elements. */
type Props = { title: string; children: ReactNode[] };

/** A heading over a card of list items. With no items, it draws nothing. */
export function TitledList({ title, children }: Props): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2>{title}</h2>
      <ul className="card divide-y divide-line py-1">{children}</ul>
    </section>
  );
}
