import { LockKeyhole } from "lucide-react";
import { useTranslations } from "next-intl";
import {
  use,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type InputEvent,
  type ReactNode,
} from "react";
import { PROOF_CHANNEL, type ProofWays } from "@/lib/account/proof";
import { providerName } from "@/lib/account/provider-name";
import { VisitContext } from "./browser/visit";
import { Field } from "./field";

/** What to do once a provider has vouched for the player. A password is simply sent with the form. */
type Vouching = { onVouchedFor: () => void };

// How long a password stays in its field after the last keystroke.
const KEPT_MS: number = 60_000;

/** Asks, inside a form, that the account's owner show who they are. It takes the focus as it appears. */
export function ProofPrompt({ ways, onVouchedFor }: Vouching & { ways: ProofWays }): ReactNode {
  const t = useTranslations();
  const titleId = useId();
  return (
    <div
      ref={borrowFocus}
      role="group"
      aria-labelledby={titleId}
      className="grid grid-cols-1 gap-3 rounded-xl border-2 border-player p-3"
    >
      <p id={titleId} className="flex gap-2 font-semibold">
        <LockKeyhole aria-hidden className="mt-0.5 size-5 shrink-0 text-player" />
        {t("refusals.proof-needed")}
      </p>
      {ways.hasPassword && <PasswordField />}
      {ways.provider && <ProviderLink provider={ways.provider} onVouchedFor={onVouchedFor} />}
    </div>
  );
}

/** As a ref, puts the focus in the prompt and, if it is still there when the prompt goes, on the form's button. */
function borrowFocus(prompt: HTMLDivElement): () => void {
  prompt.querySelector<HTMLElement>("[name=proof], a")?.focus();
  const form = prompt.closest("form");
  return () => {
    if (!prompt.contains(document.activeElement)) return;
    form?.querySelector<HTMLElement>(":scope > button")?.focus();
  };
}

/** The field for the password. It empties itself, so that one which was typed and left can't be sent by someone else. */
function PasswordField(): ReactNode {
  const t = useTranslations();
  const { viewer } = use(VisitContext);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  /** Starts the wait again at each keystroke. */
  function emptyLater({ currentTarget: field }: InputEvent<HTMLInputElement>): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      field.value = "";
    }, KEPT_MS);
  }

  return (
    <>
      {/* This tells a password manager whose password is wanted. */}
      <input hidden readOnly autoComplete="username" value={viewer?.name ?? ""} />
      <Field
        label={t("ui.reply.proof.password")}
        name="proof"
        type="password"
        autoComplete="current-password"
        onInput={emptyLater}
      />
    </>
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
      {t("ui.reply.proof.provider", { provider: providerName(provider) })}
    </a>
  );
}
