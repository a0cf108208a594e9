import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { signIn, signUp } from "@/app/_features/account/tags";
import { startTeaching } from "@/app/_features/classes/teachers/actions";
import { invitationToken } from "@/app/_features/classes/teachers/token";
import { withMessages } from "@/app/_shell/language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { fullNameTag } from "@/app/_ui/tags";
import { explain } from "@/app/_ui/words/explain";
import { currentViewer } from "@/lib/server/auth/viewer";
import { findInvitedClass } from "@/lib/server/classes/teachers";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("titles.anInvitationToTeach");

/** The token in the address. */
type Props = { params: Promise<{ token: string }> };

export default withMessages(InvitationPage, []);

/** Where a colleague accepts an invitation to teach a class. Opening it uses nothing up. */
async function InvitationPage({ params }: Props): Promise<ReactNode> {
  const t = await getTranslations();
  const token = invitationToken.safeParse((await params).token).data;
  const classroom = token && (await findInvitedClass(context(), token));
  if (!token || !classroom) return <Gone />;
  const viewer = await currentViewer();
  return (
    <div className="page max-w-md gap-4">
      <h1 className="wrap-anywhere">
        {t.rich("classesPage.invitedToTeach", { name: fullNameTag(classroom.name) })}
      </h1>
      <p className="text-muted">{t("classesPage.youWillSeeItsPupils")}</p>
      {viewer?.kind === "account" ? (
        <Form
          action={startTeaching}
          submit={t("classesPage.teachThisClass")}
          buttonClass="button primary large"
          hidden={{ token }}
          ifUnsure={t("classesPage.lookForItUnderClasses")}
        />
      ) : (
        <p className="card py-3">{t.rich("classesPage.needsAccount", { signUp, signIn })}</p>
      )}
    </div>
  );
}

/** Says that the invitation no longer works. */
function Gone(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="0"
      title={t("classesPage.thisInvitationIsGone")}
      text={explain(t, { refusal: "invitation-gone" })}
    >
      <Link href="/classes" className="button primary">
        {t("classesPage.goToYourClasses")}
      </Link>
    </DeadEnd>
  );
}
