import { notFound } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { confirmPresence } from "@/app/_features/account/actions";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { joinAddress, LocalWarning } from "@/app/_features/classes/joining/join-address";
import { newCardsForAll } from "@/app/_features/classes/pupils/actions";
import { PupilCard } from "@/app/_features/classes/pupils/pupil-card";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { PrintButton } from "@/app/_ui/print-button";
import { ShownFor } from "@/app/_ui/shown-for";
import { PROOF_MS } from "@/lib/account/proof";
import { parseId, readQuery, type Query, type QueryProps } from "@/lib/query";
import { currentProof, requireViewer } from "@/lib/server/auth/viewer";
import { listCards, type Card } from "@/lib/server/classes/cards";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.cards.tabTitle");

/** A class's cards, or the one that `?pupil=` names, for a teacher who has just shown who they are. */
export default async function CardsPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/cards");
  const { pupil } = await readQuery(props);
  const proved = await currentProof();
  const cards = proved && chooseCards(await listCards(proved, teacher), pupil);
  return (
    <div className="page max-w-5xl gap-4 print:block print:p-0">
      <div className="print:hidden">
        <BackToClass rights={teacher} />
        <h1>{t("classes.cards.title")}</h1>
      </div>
      {cards ? (
        <ShownFor id={context().now().getTime()} ms={PROOF_MS}>
          <Cards classId={teacher.classId} cards={cards} isWholeClass={!pupil} />
        </ShownFor>
      ) : (
        <AskWhoIsThere classId={teacher.classId} />
      )}
    </div>
  );
}

/** Picks out the card that the address asks for, if it asks for only one. */
function chooseCards(all: Card[], pupil: Query[string]): Card[] {
  if (!pupil) return all;
  const card = all.find(({ memberId }) => memberId === parseId(pupil));
  return card ? [card] : notFound();
}

/** Stands in for the cards, each of which would let its reader in as that pupil. */
async function AskWhoIsThere({ classId }: { classId: number }): Promise<ReactNode> {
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
async function Cards(props: {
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

/** The way to end every card at once. */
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
