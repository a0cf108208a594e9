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

/**
 * The callback for when GitHub or Google has confirmed who the player is. A password needs none, as
 * it is submitted with the form.
 */
type Vouching = { onVouchedFor: () => void };

// How long a password stays in its field after the last keystroke.
const KEPT_MS: number = 60_000;

/**
 * The part of a form that asks the player to prove who they are, by password or provider. It takes
 * focus on mount.
 */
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

/**
 * A ref callback that focuses the prompt on mount. If the prompt still has focus when it unmounts,
 * focus moves to the form's submit button.
 */
function borrowFocus(prompt: HTMLDivElement): () => void {
  prompt.querySelector<HTMLElement>("[name=proof], a")?.focus();
  const form = prompt.closest("form");
  return () => {
    if (!prompt.contains(document.activeElement)) return;
    form?.querySelector<HTMLElement>(":scope > button")?.focus();
  };
}

/**
 * The password field. It clears itself after a minute without typing, so that nobody else can
 * submit a password that was left in it.
 */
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
  // Other forms, in any tab, may be waiting for proof too. This id makes sure that only the form
  // whose link was clicked is resubmitted.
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
