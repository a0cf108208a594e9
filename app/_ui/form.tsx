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
  /** Set if the form should ask who is there from the start, and not only when it is refused. */
  proof?: ProofWays;
  children?: ReactNode;
};

/** A form that calls a server action and shows its reply. A refusal keeps what was typed. */
export function Form(props: Props): ReactNode {
  const { action, submit, buttonClass = "button primary", hidden, children } = props;
  const { className = "grid grid-cols-1 gap-4" } = props;
  // A form that is sent before the scripts have loaded goes as plain HTML, and is answered here.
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

  /** Sends the form. Left to send it itself, React would clear the fields even on a refusal. */
  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    sendOnce(new FormData(event.currentTarget, event.nativeEvent.submitter));
  }

  /** Sends the form as it stands, now that a provider has vouched for the player. */
  function resend(): void {
    if (form.current) sendOnce(new FormData(form.current));
  }

  /** Sends some fields, unless the form is on its way already. */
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
      {/* The message goes while the form is sent, so that the same reply is announced again. */}
      {!pending && (
        <ReplyMessage reply={reply} ifUnsure={props.ifUnsure} secretId={props.secretId} />
      )}
    </form>
  );
}

/** A form's hidden fields, with whom the page was drawn for, so that it can't act for anyone else. */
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

/** Keeps a form asking who is there when the answer to that didn't get through. */
function stillAsking(reply: FormReply, previous: FormReply): FormReply {
  const isUnanswered = isRefusal(reply) && reply.refusal === "unavailable";
  return isUnanswered && isRefusal(previous) ? { ...reply, proof: previous.proof } : reply;
}

/** Tries a cookie out. `navigator.cookieEnabled` misses some ways of blocking them. */
function keepsCookies(): boolean {
  document.cookie = "mark.probe=1; path=/; samesite=lax";
  const kept = document.cookie.includes("mark.probe=1");
  document.cookie = "mark.probe=; path=/; samesite=lax; max-age=0";
  return kept;
}
