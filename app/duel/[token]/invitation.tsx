"use client";

import type { PropsWithChildren, ReactNode } from "react";
import { SignInLink } from "@/app/_account/sign-in-link";
import { waitingPace } from "@/app/_browser/paces";
import { refreshForNews } from "@/app/_browser/refresh";
import { useBrowserValue } from "@/app/_browser/use-browser-value";
import { usePoll } from "@/app/_browser/use-poll";
import { CopyButton } from "@/app/_ui/copy-button";
import { Form } from "@/app/_ui/form";
import { Name } from "@/app/_ui/name";
import { POLL_TROUBLE } from "@/app/_words/polling";
import { PRESET_LABELS } from "@/app/_words/presets";
import type { Offer } from "@/lib/duel/duel";
import { withdraw } from "../actions";
import { acceptAsSomeone } from "../as-someone";
import { describeOffer } from "../words";

/** An invitation's token, and the rules that it offers. */
type Props = { token: string; offer: Offer };

/** What the friend sees: who invites them, to what, and "Accept". Its child is the field for a nickname. */
export function Invitation({
  token,
  offer,
  host,
  signedIn,
  children,
}: PropsWithChildren<Props & { host: string; signedIn: boolean }>): ReactNode {
  return (
    <div className="page max-w-md gap-4 pt-10 text-center">
      <h1>
        <span className="text-opponent">
          <Name>{host}</Name>
        </span>{" "}
        invites you to play
      </h1>
      <Terms offer={offer} />
      <Form
        action={acceptAsSomeone}
        submit="Accept"
        buttonClass="button primary large"
        hidden={{ token }}
      >
        <div className="text-start empty:hidden">{children}</div>
      </Form>
      {!signedIn && (
        <p className="text-sm text-muted">
          You can play as a guest. If you have an account or a pupil&apos;s card,{" "}
          <SignInLink className="link">sign in first</SignInLink>.
        </p>
      )}
      <p className="text-sm text-muted">
        If you sent this link yourself, don&apos;t accept it. Go back to the browser where you made
        it, which may be the one inside your chat app.
      </p>
    </div>
  );
}

/** What the inviter sees until someone accepts. Its child is the address's QR code. */
export function Inviting({
  token,
  offer,
  address,
  children,
}: PropsWithChildren<Props & { address: string }>): ReactNode {
  const polling = usePoll(`/api/duel/${token}?v=0`, waitingPace, refreshForNews);
  const canShare = useBrowserValue(() => "share" in navigator, false);
  return (
    <div className="page max-w-md justify-items-center gap-4 text-center">
      <h1>Send this link</h1>
      <code translate="no" className="text-sm wrap-anywhere select-all">
        {address}
      </code>
      <div className="flex flex-wrap justify-center gap-2">
        <CopyButton label="Copy link" buttonClass="button primary" text={() => address} />
        {canShare && <CopyButton share label="Share" buttonClass="button" text={() => address} />}
      </div>
      {children}
      <p role="status" className="font-semibold">
        {polling === "live"
          ? "Waiting for your friend. The link works for a week."
          : POLL_TROUBLE[polling]}
      </p>
      <Terms offer={offer} />
      <Form action={withdraw} submit="Withdraw" buttonClass="button small" hidden={{ token }} />
    </div>
  );
}

/** The rules on offer. */
function Terms({ offer }: { offer: Offer }): ReactNode {
  return (
    <p className="card py-3">
      <strong className="block text-lg">{PRESET_LABELS[offer]}</strong> {describeOffer(offer)}
    </p>
  );
}
