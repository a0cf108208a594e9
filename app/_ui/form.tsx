"use client";

import {
  startTransition,
  use,
  useActionState,
  useEffect,
  useRef,
  type ReactNode,
  type SubmitEvent,
} from "react";
import type { FormAction, FormReply } from "@/app/_transport/actions/reply";
import { callAction } from "@/app/_transport/call-action";
import type { ProofWays } from "@/lib/account/proof";
import { isRefusal, refuse } from "@/lib/refusal";
import { VisitContext } from "./browser/visit";
import { ProofPrompt } from "./proof-prompt";
import { ReplyContext } from "./reply-context";
import { ReplyMessage, type ReplyOptions } from "./reply-message";

/** A form's action, the label and classes of its button, and its fields. */
type Props = ReplyOptions & {
  action: FormAction;
  /** Left out where the children hold the buttons. */
  submit?: string;
  buttonClass?: string;
  /** Lays the fields and the button out. By default they are one under another. */
  className?: string;
  hidden?: Record<string, string | number>;
  /**
   * Set to show the `ProofPrompt` from the start. Otherwise it appears when the action asks for
   * proof.
   */
  proof?: ProofWays;
  children?: ReactNode;
};

/** A form that calls a server action and shows its reply. A refusal keeps what was typed. */
export function Form(props: Props): ReactNode {
  const { action, submit, buttonClass = "button primary", hidden, children } = props;
  const { className = "grid grid-cols-1 gap-4" } = props;
  // A form submitted before hydration is a plain HTML POST, whose reply arrives in `plainReply`.
  const [plainReply, sendPlainly] = useActionState(action, null);
  const [reply, dispatch, pending] = useActionState(
    async (previous: FormReply, fields: FormData) =>
      stillAsking(await sendFields(action, fields), previous),
    plainReply,
  );
  const proof = (isRefusal(reply) && reply.proof) || props.proof;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (reply && !isRefusal(reply)) form.current?.reset();
  }, [reply]);

  /**
   * Submits the form by hand, because React's own submission clears the fields even on a refusal.
   */
  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    sendOnce(new FormData(event.currentTarget, event.nativeEvent.submitter));
  }

  /** Submits the form again, once GitHub or Google has confirmed who the player is. */
  function resend(): void {
    if (form.current) sendOnce(new FormData(form.current));
  }

  /** Dispatches the action, unless a submission is already pending. */
  function sendOnce(fields: FormData): void {
    if (!pending) startTransition(() => dispatch(fields));
  }

  return (
    <form ref={form} action={sendPlainly} onSubmit={send} className={className}>
      <HiddenFields values={hidden} />
      <ReplyContext value={reply}>{children}</ReplyContext>
      {proof && <ProofPrompt ways={proof} onVouchedFor={resend} />}
      {submit && (
        <button className={buttonClass} aria-disabled={pending}>
          {submit}
        </button>
      )}
      {/* Unmounted while pending, so that a screen reader announces a repeated reply. */}
      {!pending && (
        <ReplyMessage reply={reply} ifUnsure={props.ifUnsure} secretId={props.secretId} />
      )}
    </form>
  );
}

/**
 * A form's hidden fields. They include the id of the viewer that the page was rendered for, so that
 * the server can refuse the form if someone else has signed in since. A signed-out visitor sends
 * the page's ticket instead.
 */
function HiddenFields({ values }: { values: Props["hidden"] }): ReactNode {
  const { viewer, ticket = "" } = use(VisitContext);
  const visitor = viewer ? { viewer: viewer.id } : { ticket };
  return Object.entries({ ...visitor, ...values }).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}

/** Calls a form's action, unless the browser would drop the cookie that it may set. */
async function sendFields(action: FormAction, fields: FormData): Promise<FormReply> {
  if (!keepsCookies()) return refuse("no-cookies");
  return callAction(() => action(null, fields));
}

/**
 * Carries `proof` over from the previous refusal if the server was unavailable, so that the
 * `ProofPrompt` stays on screen.
 */
function stillAsking(reply: FormReply, previous: FormReply): FormReply {
  const isUnanswered = isRefusal(reply) && reply.refusal === "unavailable";
  return isUnanswered && isRefusal(previous) ? { ...reply, proof: previous.proof } : reply;
}

/**
 * Says whether cookies work, by setting one. `navigator.cookieEnabled` misses some ways of blocking
 * them.
 */
function keepsCookies(): boolean {
  document.cookie = "mark.probe=1; path=/; samesite=lax";
  const kept = document.cookie.includes("mark.probe=1");
  document.cookie = "mark.probe=; path=/; samesite=lax; max-age=0";
  return kept;
}
