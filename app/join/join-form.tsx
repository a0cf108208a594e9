"use client";

import type { PropsWithChildren, ReactNode } from "react";
import { askForGuest } from "@/app/_account/ask-for-guest";
import type { FormReply } from "@/app/_actions/reply";
import { Form } from "@/app/_ui/form";
import { join } from "./actions";

/** The form that joins a class. Its children are its fields. */
export function JoinForm({
  signedIn,
  children,
}: PropsWithChildren<{ signedIn: boolean }>): ReactNode {
  /**
   * Gets a guest's cookie in one request, and joins in another. If both came in one reply and that
   * was lost, the name would be taken by a guest whom no browser could sign in as.
   */
  async function joinAsSomeone(previous: FormReply, form: FormData): Promise<FormReply> {
    const refusal = signedIn ? null : await askForGuest();
    return refusal ?? join(previous, form);
  }

  return (
    <Form action={joinAsSomeone} submit="Join" buttonClass="button primary large">
      {children}
    </Form>
  );
}
