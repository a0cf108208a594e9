"use client";

import { useTranslations } from "next-intl";
import { useEffect, type PropsWithChildren, type ReactNode } from "react";
import { signIn } from "@/app/_features/account/tags";
import { Emblem, EmblemHeading } from "@/app/_features/emblems/emblem";
import { DUEL } from "@/app/_transport/idle-limits";
import { RefreshOnNews } from "@/app/_transport/use-live";
import { useBrowserValue } from "@/app/_ui/browser/use-browser-value";
import { CopyButton } from "@/app/_ui/copy-button";
import { Form } from "@/app/_ui/form";
import { Name } from "@/app/_ui/name";
import { useWords } from "@/app/_ui/words/words";
import type { Offer } from "@/lib/duel/duel";
import type { Live } from "@/lib/live";
import { acceptAsSomeone, forgetAttempt } from "./as-someone";
import { withdraw } from "./invitation-actions";
import { describeOffer, nameOffer } from "./words";

/** An invitation's token, the rules that it offers, and its topic. */
type Props = { token: string; offer: Offer; sent: Live<true> };

/**
 * What the friend sees: who invites them, to what, and "Accept". Its child is the field for a
 * nickname.
 */
export function Invitation({
  token,
  offer,
  sent,
  host,
  signedIn,
  children,
}: PropsWithChildren<Props & { host: string; signedIn: boolean }>): ReactNode {
  const t = useTranslations();
  return (
    <div
      data-theme="duel"
      className="page max-w-md gap-4 pt-10 text-center short:max-w-2xl short:gap-2 short:pt-2"
    >
      <p className="text-3xl short:hidden">
        <Emblem theme="duel" />
      </p>
      <h1>
        {t.rich("duels.invitation.received.title", {
          name: () => (
            <span className="text-opponent">
              <Name>{host}</Name>
            </span>
          ),
        })}
      </h1>
      <Terms offer={offer} />
      <Form
        action={acceptAsSomeone}
        submit={t("duels.invitation.received.accept")}
        buttonClass="button primary large"
        hidden={{ token }}
      >
        <div className="text-start empty:hidden">{children}</div>
      </Form>
      {!signedIn && (
        <p className="text-sm text-muted">
          {t.rich("duels.invitation.received.guestHelp", { signIn })}
        </p>
      )}
      <p className="text-sm text-muted">{t("duels.invitation.received.ownLinkWarning")}</p>
      <RefreshOnNews sent={sent} idleLimit={DUEL} />
    </div>
  );
}

/** What the inviter sees until someone accepts. Its child is the address's QR code. */
export function Inviting({
  token,
  offer,
  sent,
  address,
  children,
}: PropsWithChildren<Props & { address: string }>): ReactNode {
  const t = useTranslations();
  useEffect(forgetAttempt, []);
  const canShare = useBrowserValue(() => "share" in navigator, false);
  return (
    <div data-theme="duel" className="page max-w-md justify-items-center gap-4 text-center">
      <EmblemHeading theme="duel" text={t("duels.invitation.sent.title")} />
      <code dir="ltr" translate="no" className="text-sm wrap-anywhere select-all">
        {address}
      </code>
      <div className="flex flex-wrap justify-center gap-2">
        <CopyButton
          label={t("ui.actions.copyLink")}
          buttonClass="button primary"
          text={() => address}
        />
        {canShare && (
          <CopyButton
            share
            label={t("ui.actions.share")}
            buttonClass="button"
            text={() => address}
          />
        )}
      </div>
      {children}
      <p role="status" className="font-semibold">
        {t("duels.invitation.sent.waiting")}
      </p>
      <Terms offer={offer} />
      <Form
        action={withdraw}
        submit={t("duels.invitation.sent.withdraw")}
        buttonClass="button small"
        hidden={{ token }}
      />
      <RefreshOnNews sent={sent} idleLimit={DUEL} />
    </div>
  );
}

/** The rules on offer. */
function Terms({ offer }: { offer: Offer }): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <p className="card py-3">
      <strong className="block text-lg">{nameOffer(t, offer)}</strong> {describeOffer(words, offer)}
    </p>
  );
}
