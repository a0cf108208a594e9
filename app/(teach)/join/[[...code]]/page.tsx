import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { WhoIsIn } from "@/app/_features/account/who-is-in";
import { Entrance } from "@/app/_features/classes/joining/entrance";
import { GamesLeftBehind, WhoSeesWhat } from "@/app/_features/classes/joining/notes";
import { Fields, Heading, YourClass } from "@/app/_features/classes/joining/page-parts";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { clientAddress } from "@/app/_transport/actions/callers";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { explain } from "@/app/_ui/words/explain";
import { cardLink } from "@/lib/classes/card";
import { isCardCode, readCode } from "@/lib/classes/code";
import { isRefusal } from "@/lib/refusal";
import { currentViewer } from "@/lib/server/auth/viewer";
import { arrivalOf } from "@/lib/server/classes/arriving";
import { listClasses } from "@/lib/server/classes/classes";
import { findByCode } from "@/lib/server/classes/joining";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.join.tabTitle");

/** The code in the address, if there is one. */
type Props = { params: Promise<{ code?: string[] }> };

/** Where a pupil joins a class by its code or its link, or comes back to it with their card. */
export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const t = await getTranslations();
  const typed = (await params).code?.[0];
  if (typed && isCardCode(typed)) redirect(cardLink("/join", readCode(typed)));
  const viewer = await currentViewer();
  const found = typed ? await findByCode(context(), typed, await clientAddress()) : null;
  const classroom = isRefusal(found) ? null : found;
  const classes = viewer && classroom ? await listClasses(context(), viewer.id) : [];
  const nameInClass = classes.find(({ id }) => id === classroom?.id)?.pupilName;
  const arrival = await arrivalOf(context(), viewer);
  return (
    <div className="page max-w-sm gap-4">
      <Heading classroom={classroom} />
      {isRefusal(found) && <Notice>{explain(t, found)}</Notice>}
      {viewer?.pupilOf && !classroom && <YourClass name={viewer.name} classId={viewer.pupilOf} />}
      {viewer && (classroom || !viewer.pupilOf) && (
        <WhoIsIn
          name={nameInClass ?? viewer.name}
          guest={viewer.kind === "guest"}
          next={classroom ? `/join/${classroom.code}` : "/join"}
        />
      )}
      {classroom && nameInClass ? (
        <Link href={`/classes/${classroom.id}`} className="button primary large">
          {t("classes.join.classLink")}
        </Link>
      ) : (
        <>
          {classroom?.open === false && <Notice>{explain(t, { refusal: "class-closed" })}</Notice>}
          {arrival === "guest-with-games" && <GamesLeftBehind />}
          <Entrance
            arrival={arrival}
            smallPrint={<WhoSeesWhat hasAccount={arrival === "account"} />}
          >
            <Fields classroom={classroom} usualName={arrival === "account" ? viewer?.name : ""} />
          </Entrance>
        </>
      )}
    </div>
  );
}
