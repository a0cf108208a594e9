import type { ReactNode } from "react";

/** A large symbol, a heading and an explanation. The children are the links that lead away. */
type Props = { figure: string; title: string; text: string; children?: ReactNode };

/** A whole page that says what went wrong. */
export function DeadEnd({ figure, title, text, children }: Props): ReactNode {
  return (
    <div className="page max-w-md justify-items-center gap-4 text-center">
      <p aria-hidden dir="ltr" className="text-8xl font-extrabold text-opponent">
        {figure}
      </p>
      <h1>{title}</h1>
      <p className="text-muted">{text}</p>
      {children}
    </div>
  );
}
