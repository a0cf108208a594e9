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

/** Some of the catalogue, by subject and then by part. */
export type SomeMessages = Record<string, Record<string, unknown> | undefined>;

/** The messages to add, and their locale. */
type Props = PropsWithChildren<{ locale: string; messages: SomeMessages }>;

const OuterMessages: Context<SomeMessages> = createContext<SomeMessages>({});

/**
 * Adds some messages to those of the layout around it. next-intl's own provider would replace them.
 */
export function MessageProvider({ locale, messages, children }: Props): ReactNode {
  const outer = use(OuterMessages);
  const all = useMemo(() => mergeSubjects(outer, messages), [outer, messages]);
  return (
    <OuterMessages value={all}>
      <IntlProvider locale={locale} messages={all as Messages} timeZone="UTC">
        {children}
      </IntlProvider>
    </OuterMessages>
  );
}

/** Joins two sets of messages, which may each have some parts of the same subject. */
function mergeSubjects(outer: SomeMessages, inner: SomeMessages): SomeMessages {
  const merged = { ...outer };
  for (const [subject, parts] of Object.entries(inner)) {
    merged[subject] = { ...outer[subject], ...parts };
  }
  return merged;
}
