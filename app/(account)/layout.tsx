import type { PropsWithChildren, ReactNode } from "react";
import { SendMessages, type CataloguePart } from "@/app/_shell/language/send-messages";

const PARTS: CataloguePart[] = ["classes.card", "ui.controls"];

/** Sends the browser the messages that the pages for accounts need, besides the frame's. */
export default function AccountLayout({ children }: PropsWithChildren): ReactNode {
  return <SendMessages parts={PARTS}>{children}</SendMessages>;
}
