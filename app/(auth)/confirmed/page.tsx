import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled, type PageMetadata } from "@/app/_frame/metadata";
import { withMessages } from "@/app/_language/with-messages";
import { DeadEnd } from "@/app/_ui/dead-end";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentProof, requireViewer } from "@/lib/server/auth/viewer";
import { TellForm } from "./tell-form";

export const generateMetadata: PageMetadata = titled("confirmed.title");

export default withMessages(ConfirmedPage, []);

/** Ends a visit to GitHub or Google that a form in another tab is waiting for. */
async function ConfirmedPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const { form } = await readQuery(props);
  await requireViewer("/account");
  if (!(await currentProof())) {
    return <DeadEnd figure="?" title={t("confirmed.failed")} text={t("confirmed.tryAgain")} />;
  }
  return (
    <DeadEnd figure="✓" title={t("confirmed.done")} text={t("confirmed.closeTab")}>
      <TellForm formId={String(form)} />
    </DeadEnd>
  );
}
