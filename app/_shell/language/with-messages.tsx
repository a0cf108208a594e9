import type { Messages } from "next-intl";
import { getLocale, getMessages } from "next-intl/server";
import type { PropsWithChildren, ReactNode } from "react";
import { MessageProvider } from "./providers";

/** A top-level part of the catalogue. */
export type Section = keyof Messages;

/** A page's component. */
type Page<Props> = (props: Props) => ReactNode | Promise<ReactNode>;

/** Sends the browser some sections of the catalogue, for the client components inside this one. */
export async function SendMessages({
  sections,
  children,
}: PropsWithChildren<{ sections: Section[] }>): Promise<ReactNode> {
  const catalogue = await getMessages();
  const messages = Object.fromEntries(sections.map((section) => [section, catalogue[section]]));
  return (
    <MessageProvider locale={await getLocale()} messages={messages}>
      {children}
    </MessageProvider>
  );
}

/** Gives a page the sections that its client components need, beyond the frame's. A test checks the list. */
export function withMessages<Props extends object>(
  Content: Page<Props>,
  sections: Section[],
): Page<Props> {
  /** The page, inside its messages. */
  function PageWithMessages(props: Props): ReactNode {
    return (
      <SendMessages sections={sections}>
        <Content {...props} />
      </SendMessages>
    );
  }

  return PageWithMessages;
}
