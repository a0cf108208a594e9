import type { ReactNode } from "react";
import { Alert } from "./alert";

/** A message that explains why the visitor is on this page. */
export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <Alert className="card rounded-2xl border-opponent px-4 py-3 font-semibold">{children}</Alert>
  );
}
