import { LockKeyhole } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from "react";
import { VisitContext } from "@/app/_browser/visit";
import { PROOF_CHANNEL, type ProofWays } from "@/lib/accounts/proof";
import { providerName } from "@/lib/accounts/provider-name";
import { Field } from "./field";

/** What to do once a provider has vouched for the player. A password is simply sent with the form. */
type Vouching = { onVouchedFor: () => void };

/** Asks, inside a form, that the account's owner show who they are. It takes the focus as it appears. */
export function ProofPrompt({ ways, onVouchedFor }: Vouching & { ways: ProofWays }): ReactNode {
  const t = useTranslations();
  const { viewer } = use(VisitContext);
  const titleId = useId();
  const prompt = useRef<HTMLDivElement>(null);
  useEffect(() => prompt.current?.querySelector<HTMLElement>("[name=proof], a")?.focus(), []);
  return (
    <div
      ref={prompt}
      role="group"
      aria-labelledby={titleId}
      className="grid grid-cols-1 gap-3 rounded-xl border-2 border-player p-3"
    >
      <p id={titleId} className="flex gap-2 font-semibold">
        <LockKeyhole aria-hidden className="mt-0.5 size-5 shrink-0 text-player" />
        {t("refusals.proof-needed")}
      </p>
      {ways.hasPassword && (
        <>
          {/* This tells a password manager whose password is wanted. */}
          <input hidden readOnly autoComplete="username" value={viewer?.name ?? ""} />
          <Field
            label={t("frame.yourPassword")}
            name="proof"
            type="password"
            autoComplete="current-password"
          />
        </>
      )}
      {ways.provider && <ProviderLink provider={ways.provider} onVouchedFor={onVouchedFor} />}
    </div>
  );
}

/** Opens the provider in another tab, so that what has been typed in this one stays. */
function ProviderLink({ provider, onVouchedFor }: Vouching & { provider: string }): ReactNode {
  const t = useTranslations();
  const { ticket } = use(VisitContext);
  // Other forms, in any tab, may be asking too. Only the one whose link was followed goes on.
  const [formId] = useState(`${ticket}${useId()}`);
  const hear = useEffectEvent(({ data }: MessageEvent) => {
    if (data === formId) onVouchedFor();
  });
  useEffect(() => {
    const channel = new BroadcastChannel(PROOF_CHANNEL);
    channel.addEventListener("message", (message) => hear(message));
    return () => channel.close();
  }, []);
  const address = `/continue/${provider}?${new URLSearchParams({ form: formId })}`;
  return (
    <a href={address} target="_blank" className="button">
      {t("frame.confirmWith", { provider: providerName(provider) })}
    </a>
  );
}
