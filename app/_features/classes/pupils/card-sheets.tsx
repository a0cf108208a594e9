import { useLocale, useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { confirmPresence } from "@/app/_features/account/actions";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { PrintButton } from "@/app/_ui/print-button";
import { requireViewer } from "@/lib/server/auth/viewer";
import type { Card } from "@/lib/server/classes/cards";
import { joinAddress, LocalWarning } from "../joining/join-address";
import { newCardsForAll } from "./actions";
import { PupilCard } from "./pupil-card";

/** Asks the teacher to prove who they are first, since a card signs its reader in as a pupil. */
export async function AskWhoIsThere({ classId }: { classId: number }): Promise<ReactNode> {
  const t = await getTranslations();
  const { hasPassword, provider } = await requireViewer(`/classes/${classId}/cards`);
  return (
    <Form
      action={confirmPresence}
      submit={hasPassword ? t("classes.cards.show") : undefined}
      className="grid max-w-sm grid-cols-1 gap-4"
      proof={{ hasPassword, provider }}
    />
  );
}

/** The cards, laid out to be printed and cut. */
export async function Cards(props: {
  classId: number;
  cards: Card[];
  isWholeClass: boolean;
}): Promise<ReactNode> {
  const { classId, cards, isWholeClass } = props;
  const address = await joinAddress();
  return (
    <>
      <div className="grid grid-cols-1 justify-items-start gap-3 print:hidden">
        {cards.length > 0 ? <HowToPrint address={address} /> : <NoCards classId={classId} />}
      </div>
      <Sheets cards={cards} address={address} />
      {isWholeClass && cards.length > 0 && <ReplaceAll classId={classId} />}
    </>
  );
}

/** Says what the cards are for, and prints them. */
function HowToPrint({ address }: { address: string }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p className="max-w-prose text-muted">{t("classes.cards.intro")}</p>
      <LocalWarning address={address} />
      <PrintButton />
    </>
  );
}

/** The form that replaces every pupil's card at once. */
function ReplaceAll({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <div className="print:hidden">
      <Disclosure summary={t("classes.cards.replace.title")}>
        <Form
          action={newCardsForAll}
          submit={t("classes.cards.replace.submit")}
          buttonClass="button small danger justify-self-start"
          hidden={{ classId }}
        >
          <ConfirmField>{t("classes.cards.replace.confirm")}</ConfirmField>
        </Form>
      </Disclosure>
    </div>
  );
}

/** Says why there is nothing to print. */
function NoCards({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p className="text-muted">{t("classes.cards.empty")}</p>
      <Link href={`/classes/${classId}/add`} className="button primary">
        {t("classes.cards.addPupils")}
      </Link>
    </>
  );
}

/** The cards, in order of name. */
function Sheets({ cards, address }: { cards: Card[]; address: string }): ReactNode {
  const { compare } = new Intl.Collator(useLocale(), { numeric: true });
  const sorted = cards.toSorted((one, other) => compare(one.name, other.name));
  return (
    <ul className="card-sheets gap-3 not-print:grid not-print:grid-cols-1 sm:not-print:grid-cols-2 lg:not-print:grid-cols-3">
      {sorted.map((card) => (
        <li key={card.memberId} className="*:not-print:h-full">
          <PupilCard card={card} joinAddress={address} />
        </li>
      ))}
    </ul>
  );
}
