import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { signIn, signUp } from "@/app/_features/account/tags";
import { startTeaching } from "@/app/_features/classes/teachers/actions";
import { Gone } from "@/app/_features/classes/teachers/invitation-gone";
import { invitationToken } from "@/app/_features/classes/teachers/token";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Form } from "@/app/_ui/form";
import { fullNameTag } from "@/app/_ui/tags";
import { currentViewer } from "@/lib/server/auth/viewer";
import { findInvitedClass } from "@/lib/server/classes/teachers";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.invitation.tabTitle");

/** The token in the address. */
type Props = { params: Promise<{ token: string }> };

/**
 * Where a colleague accepts an invitation to teach. Opening the page doesn't use the invitation.
 */
export default async function InvitationPage({ params }: Props): Promise<ReactNode> {
  const t = await getTranslations();
  const token = invitationToken.safeParse((await params).token).data;
  const classroom = token && (await findInvitedClass(context(), token));
  if (!token || !classroom) return <Gone />;
  const viewer = await currentViewer();
  return (
    <div className="page max-w-md gap-4">
      <h1 className="wrap-anywhere">
        {t.rich("classes.invitation.title", { name: fullNameTag(classroom.name) })}
      </h1>
      <p className="text-muted">{t("classes.invitation.intro")}</p>
      {viewer?.kind === "account" ? (
        <Form
          action={startTeaching}
          submit={t("classes.invitation.submit")}
          buttonClass="button primary large"
          hidden={{ token }}
          ifUnsure={t("classes.invitation.ifUnsure")}
        />
      ) : (
        <p className="card py-3">{t.rich("classes.index.needsAccount", { signUp, signIn })}</p>
      )}
    </div>
  );
}
