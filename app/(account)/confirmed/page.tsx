import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { TellForm } from "@/app/_features/account/sign-in/tell-form";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { DeadEnd } from "@/app/_ui/dead-end";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentProof, requireViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = titled("account.confirmation.tabTitle");

/**
 * Where GitHub or Google sends a player after confirming who they are. On success it tells the form
 * that is waiting in another tab.
 */
export default async function ConfirmedPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const { form } = await readQuery(props);
  await requireViewer("/account");
  if (!(await currentProof())) {
    return (
      <DeadEnd
        figure="?"
        title={t("account.confirmation.failed.title")}
        text={t("account.confirmation.failed.text")}
      />
    );
  }
  return (
    <DeadEnd
      figure="✓"
      title={t("account.confirmation.done.title")}
      text={t("account.confirmation.done.text")}
    >
      <TellForm formId={String(form)} />
    </DeadEnd>
  );
}
