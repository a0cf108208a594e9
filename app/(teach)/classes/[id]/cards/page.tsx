import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { AskWhoIsThere, Cards } from "@/app/_features/classes/pupils/card-sheets";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { ShownFor } from "@/app/_ui/shown-for";
import { PROOF_MS } from "@/lib/account/proof";
import { parseId, readQuery, type Query, type QueryProps } from "@/lib/query";
import { currentProof } from "@/lib/server/auth/viewer";
import { listCards, type Card } from "@/lib/server/classes/cards";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.cards.tabTitle");

/**
 * Shows a class's cards, or one pupil's with `?pupil=`, once the teacher has proved who they are.
 */
export default async function CardsPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/cards");
  const { pupil } = await readQuery(props);
  const proved = await currentProof();
  const cards = proved && chooseCards(await listCards(proved, teacher), pupil);
  return (
    <div className="page max-w-5xl gap-4 print:block print:p-0">
      <div className="print:hidden">
        <BackToClass rights={teacher} part="pupils" />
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

/** Returns all the cards, or only that of the member whose id is in `?pupil=`. */
function chooseCards(all: Card[], pupil: Query[string]): Card[] {
  if (!pupil) return all;
  const card = all.find(({ memberId }) => memberId === parseId(pupil));
  return card ? [card] : notFound();
}
