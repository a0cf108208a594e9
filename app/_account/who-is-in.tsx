import type { ReactNode } from "react";
import { Form } from "@/app/_ui/form";
import { Name } from "@/app/_ui/name";
import { signOut } from "./actions";

/** The name to show, whether it is a guest's, and where the next person should land. */
type Props = { name: string; guest: boolean; next: string };

/** Says who is in on this browser, and lets the next person take over. */
export function WhoIsIn({ name, guest, next }: Props): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3">
      <p>
        You are in as{" "}
        <strong>
          <Name>{name}</Name>
        </strong>
        .{" "}
        {guest && (
          <span className="block text-sm text-muted">
            A guest who signs out can&apos;t get back in.
          </span>
        )}
      </p>
      <Form action={signOut} submit="Not you?" buttonClass="button small" hidden={{ next }} />
    </div>
  );
}
