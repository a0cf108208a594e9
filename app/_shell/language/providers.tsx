"use client";

import { IntlProvider, type Messages } from "next-intl";
import {
  createContext,
  use,
  useMemo,
  type Context,
  type PropsWithChildren,
  type ReactNode,
} from "react";
import { RefreshNow } from "@/app/_transport/refresh";

/** Some of the catalogue, and its locale. */
type Sent = { locale: string; messages: Partial<Messages> };

const SentContext: Context<Sent | null> = createContext<Sent | null>(null);

/** Adds a page's messages to the frame's. next-intl's own provider would replace them. */
export function MessageProvider({
  locale,
  messages,
  children,
}: PropsWithChildren<Sent>): ReactNode {
  const frame = use(SentContext);
  const all = useMemo(
    () => ({ locale, messages: { ...frame?.messages, ...messages } }),
    [frame, locale, messages],
  );
  // A link doesn't draw the frame again, and another tab may have changed the language.
  const isFrameStale = frame !== null && frame.locale !== locale;
  return (
    <SentContext value={all}>
      <IntlProvider {...all} timeZone="UTC">
        {children}
        {isFrameStale && <RefreshNow />}
      </IntlProvider>
    </SentContext>
  );
}
