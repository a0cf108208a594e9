import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { joinAddress, LocalWarning } from "@/app/_classes/join-address";
import { PupilCard } from "@/app/_classes/pupil-card";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { PrintButton } from "@/app/_ui/print-button";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { listCards, type Card } from "@/lib/server/classes/cards";
import { context } from "@/lib/server/context";
import { BackToClass } from "../back-to-class";
import { newCardsForAll } from "../pupils/actions";

export const metadata: Metadata = { title: "Cards" };

const BY_NAME: Intl.Collator = new Intl.Collator("en", { numeric: true });

/** A class's cards, or the one that `?pupil=` names, laid out to be printed and cut. */
export default async function CardsPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props, "/cards");
  const { pupil } = await readQuery(props);
  const all = await listCards(context().db, teacher);
  const cards = pupil ? all.filter(({ memberId }) => memberId === parseId(pupil)) : all;
  if (pupil && cards.length === 0) notFound();
  const address = await joinAddress();
  return (
    <div className="page max-w-5xl gap-4 print:block print:p-0">
      <div className="grid grid-cols-1 justify-items-start gap-3 print:hidden">
        <div>
          <BackToClass rights={teacher} />
          <h1>Cards</h1>
        </div>
        {cards.length > 0 ? (
          <HowToPrint address={address} />
        ) : (
          <NoCards classId={teacher.classId} />
        )}
      </div>
      <Sheets cards={cards} address={address} />
      {!pupil && cards.length > 0 && <ReplaceAll classId={teacher.classId} />}
    </div>
  );
}

/** Says what the cards are for, and prints them. */
function HowToPrint({ address }: { address: string }): ReactNode {
  return (
    <>
      <p className="max-w-prose text-muted">
        Ten cards fit a sheet of A4 or Letter: cut along the dashes. A card signs its pupil in on
        any device, so keep this page off the projector.
      </p>
      <LocalWarning address={address} />
      <PrintButton />
    </>
  );
}

/** The way to end every card at once. */
function ReplaceAll({ classId }: { classId: number }): ReactNode {
  return (
    <div className="print:hidden">
      <Disclosure summary="If the wrong person has seen the cards">
        <Form
          action={newCardsForAll}
          submit="New cards for everyone"
          buttonClass="button small danger justify-self-start"
          hidden={{ classId }}
        >
          <ConfirmField>
            End every card, and sign every pupil out. They keep their games.
          </ConfirmField>
        </Form>
      </Disclosure>
    </div>
  );
}

/** Says why there is nothing to print. */
function NoCards({ classId }: { classId: number }): ReactNode {
  return (
    <>
      <p className="text-muted">
        Nobody here has a card yet. Pupils get one when you add them, or when they join without an
        account.
      </p>
      <Link href={`/classes/${classId}/add`} className="button primary">
        Add pupils
      </Link>
    </>
  );
}

/** The cards, in order of name. */
function Sheets({ cards, address }: { cards: Card[]; address: string }): ReactNode {
  const sorted = cards.toSorted((one, other) => BY_NAME.compare(one.name, other.name));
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
