"use client";

import { useTranslations } from "next-intl";
import {
  use,
  useLayoutEffect,
  useRef,
  useState,
  type PropsWithChildren,
  type ReactNode,
} from "react";
import type { FormReply } from "@/app/_transport/actions/reply";
import { readStored, store } from "@/app/_ui/browser/storage";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Choice } from "@/app/_ui/choices";
import { Form } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { ReplyContext } from "@/app/_ui/reply-context";
import { fullNameTag } from "@/app/_ui/tags";
import { explain } from "@/app/_ui/words/explain";
import { isRefusal } from "@/lib/refusal";
import type { Arrival } from "@/lib/server/classes/arriving";
import { enterByCard, join, type ReadCard } from "./actions";
import { useCard } from "./use-card";

/** What joining would do in this browser, and what to say under the form. */
type Props = { arrival: Arrival; smallPrint: ReactNode };

const TICKET_KEY: string = "join-ticket";

/**
 * The join form, with `children` as its fields. Once a card has been read, it asks for confirmation
 * of the card's owner instead.
 */
export function Entrance({ arrival, smallPrint, children }: PropsWithChildren<Props>): ReactNode {
  const t = useTranslations();
  const [card, setCard] = useCard();
  const { ticket = "" } = use(VisitContext);

  /** Submits the form. If a card's code was typed, shows the question about its owner. */
  async function joinOrAsk(previous: FormReply, form: FormData): Promise<FormReply> {
    form.set("ticket", keepTicket(ticket));
    const reply = await join(previous, form);
    if (isRefusal(reply)) return reply;
    setCard(reply);
    return null;
  }

  if (card === "reading") return <p role="status">{t("classes.entrance.card.loading")}</p>;
  if (card && !isRefusal(card)) return <CardQuestion card={card} onNo={() => setCard(null)} />;
  return (
    <>
      {card && <Notice>{explain(t, card)}</Notice>}
      <Form
        action={joinOrAsk}
        submit={t("classes.entrance.submit")}
        buttonClass="button primary large"
        hidden={{ arrival }}
      >
        {children}
        <NoCard />
      </Form>
      {smallPrint}
    </>
  );
}

/** The box by which a child who was sent to their card says that they have none. */
function NoCard(): ReactNode {
  const t = useTranslations();
  const reply = use(ReplyContext);
  const [wasAsked, setAsked] = useState(false);
  if (!wasAsked && isRefusal(reply) && reply.refusal === "card-first") setAsked(true);
  return (
    wasAsked && (
      <Choice name="noCard" value="on">
        {t("classes.entrance.noCard")}
      </Choice>
    )
  );
}

/**
 * Returns the ticket from this tab's first attempt to join. If the reply to that was lost, a retry,
 * even after a reload, then finds the same pupil.
 */
function keepTicket(fresh: string): string {
  const ticket = readStored<string>(TICKET_KEY) ?? fresh;
  store(TICKET_KEY, ticket);
  return ticket;
}

/** Asks whether a card is the visitor's own, and signs them in if it is. */
function CardQuestion({ card, onNo }: { card: ReadCard; onNo: () => void }): ReactNode {
  const t = useTranslations();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [card]);
  return (
    <section className="card grid grid-cols-1 gap-3 text-center wrap-anywhere">
      <h2 ref={heading} tabIndex={-1} className="text-3xl font-extrabold outline-none">
        {t.rich("classes.entrance.card.title", { name: fullNameTag(card.name) })}
      </h2>
      <p className="text-muted">
        <bdi translate="no">{card.className}</bdi>
      </p>
      <Form
        action={enterByCard}
        submit={t("classes.entrance.card.confirm")}
        buttonClass="button primary large"
        hidden={{ code: card.code }}
      />
      <button className="button" onClick={onNo}>
        {t("classes.entrance.card.cancel")}
      </button>
    </section>
  );
}
