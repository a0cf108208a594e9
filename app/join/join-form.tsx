"use client";

import type { PropsWithChildren, ReactNode } from "react";
import type { FormReply } from "@/app/_actions/guard";
import { Form } from "@/app/_ui/form";
import type { Refusal } from "@/lib/refusal";
import { join } from "./actions";

/** The form that joins a class. Its children are its fields. */
export function JoinForm({
  signedIn,
  children,
}: PropsWithChildren<{ signedIn: boolean }>): ReactNode {
  /** Gets the cookie before the place, so that whichever reply is lost, the place is still this browser's. */
  async function joinAsSomeone(previous: FormReply, form: FormData): Promise<FormReply> {
    return (signedIn ? null : await askForGuest()) ?? join(previous, form);
  }
  return (
    <Form action={joinAsSomeone} submit="Join" buttonClass="button primary large">
      {children}
    </Form>
  );
}

/** Asks for a guest's cookie. */
async function askForGuest(): Promise<Refusal | null> {
  return (
    await fetch("/join/guest", { method: "POST", signal: AbortSignal.timeout(30_000) })
  ).json();
}
