import type { Messages } from "next-intl";
import { getLocale, getMessages } from "next-intl/server";
import type { PropsWithChildren, ReactNode } from "react";
import { MessageProvider, type SomeMessages } from "./message-provider";

/** A part of the catalogue, such as `board.status`, or a whole subject, such as `refusals`. */
export type CataloguePart = {
  [Subject in keyof Messages]: Subject | `${Subject}.${keyof Messages[Subject] & string}`;
}[keyof Messages];

/**
 * Sends the browser some parts of the catalogue, for the client components inside this one. The
 * whole catalogue is several times as large. A test checks that each layout's list is exactly what
 * its pages need.
 */
export async function SendMessages({
  parts,
  children,
}: PropsWithChildren<{ parts: CataloguePart[] }>): Promise<ReactNode> {
  const messages = pickParts(await getMessages(), parts);
  return (
    <MessageProvider locale={await getLocale()} messages={messages}>
      {children}
    </MessageProvider>
  );
}

/** Returns a catalogue that holds only the listed `parts`, such as `board.keys`. */
function pickParts(catalogue: SomeMessages, parts: CataloguePart[]): SomeMessages {
  const picked: SomeMessages = {};
  for (const name of parts) {
    const [subject = "", part] = name.split(".");
    const all = catalogue[subject];
    picked[subject] = part ? { ...picked[subject], [part]: all?.[part] } : all;
  }
  return picked;
}
