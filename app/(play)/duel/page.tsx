import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NicknameField } from "@/app/_features/account/nickname-field";
import { inviteAsSomeone } from "@/app/_features/duels/as-someone";
import { OfferField } from "@/app/_features/duels/offer-field";
import { EmblemHeading } from "@/app/_features/emblems/emblem";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { Form } from "@/app/_ui/form";
import { currentViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = listed(
  "/duel",
  "shell.places.duel",
  "duels.create.description",
);

/** The form on which a player picks a duel's rules, and makes an invitation link to send. */
export default async function NewDuelPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await currentViewer();
  return (
    <div data-theme="duel" className="page max-w-md gap-4">
      <EmblemHeading theme="duel" text={t("shell.places.duel")} />
      <p className="text-muted">{t("duels.create.intro")}</p>
      <Form
        action={inviteAsSomeone}
        submit={t("duels.create.submit")}
        buttonClass="button primary large sticky bottom-2"
      >
        <NicknameField viewer={viewer} />
        <OfferField />
      </Form>
    </div>
  );
}
