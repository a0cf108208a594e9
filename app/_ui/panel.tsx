import type { ReactNode } from "react";

/** A panel's heading, the line under it, and its content. */
type Props = { id?: string; title: string; text?: string; children: ReactNode };

/** A titled card. */
export function Panel({ id, title, text, children }: Props): ReactNode {
  return (
    <section id={id} className="card grid grid-cols-1 content-between gap-4">
      <div>
        <h2>{title}</h2>
        {text && <p className="mt-1 text-muted">{text}</p>}
      </div>
      {children}
    </section>
  );
}
