import type { ReactNode } from "react";
import type { Query } from "@/lib/query";

/** A message that explains why the visitor is on this page. */
export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="card rounded-2xl border-opponent px-4 py-3 font-semibold">
      {children}
    </p>
  );
}

/** The notice for each flag that a redirect has put in the address. */
export function Notices({
  query,
  flags,
}: {
  query: Query;
  flags: Record<string, string>;
}): ReactNode {
  return Object.entries(flags).map(
    ([flag, text]) => flag in query && <Notice key={flag}>{text}</Notice>,
  );
}
