"use client";

import {
  createContext,
  startTransition,
  use,
  useActionState,
  useEffect,
  useRef,
  type Context,
  type ReactNode,
  type SubmitEvent,
} from "react";
import type { FormAction, FormReply } from "@/app/_actions/guard";
import { replyTo } from "@/app/_browser/reply";
import { VisitContext } from "@/app/_browser/visit";
import { explain } from "@/app/_words/explain";
import { isRefusal, refuse } from "@/lib/refusal";
import { Name } from "./name";

/** A form's action, the label and classes of its button, and its fields. */
type Props = {
  action: FormAction;
  submit: string;
  buttonClass?: string;
  hidden?: Record<string, string | number>;
  /** What to try when no answer came, for a form that can't simply be sent again. */
  ifUnsure?: string;
  /** The id of the secret that holds now. An answer that shows another is withdrawn. */
  secretId?: string | null;
  children?: ReactNode;
};

/** The last answer that the surrounding form got. */
export const AnswerContext: Context<FormReply> = createContext<FormReply>(null);

/** A form that calls a server action and shows its answer. A refusal keeps what was typed. */
export function Form(props: Props): ReactNode {
  const { action, submit, buttonClass = "button primary", hidden, children } = props;
  const { viewer, ticket = "" } = use(VisitContext);
  // `posted` answers a form that was sent as plain HTML, before the scripts had loaded.
  const [posted, post] = useActionState(action, null);
  const [answer, dispatch, pending] = useActionState(
    async (_: FormReply, fields: FormData) =>
      keepsCookies() ? replyTo(action(null, fields)) : refuse("no-cookies"),
    posted,
  );
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (answer && "done" in answer) form.current?.reset();
  }, [answer]);

  /** Sends the form once, and by hand: left to itself, React would clear the fields. */
  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    if (!pending) startTransition(() => dispatch(fields));
  }

  return (
    <form ref={form} action={post} onSubmit={send} className="grid grid-cols-1 gap-4">
      {Object.entries({ ...(viewer ? { viewer: viewer.id } : { ticket }), ...hidden }).map(
        ([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ),
      )}
      <AnswerContext value={answer}>{children}</AnswerContext>
      <button className={buttonClass} aria-disabled={pending}>
        {submit}
      </button>
      {!pending && <Answer {...props} answer={answer} />}
    </form>
  );
}

/** Tries a cookie out. `navigator.cookieEnabled` misses some ways of blocking them. */
function keepsCookies(): boolean {
  document.cookie = "mark.probe=1; path=/; samesite=lax";
  const kept = document.cookie.includes("mark.probe=1");
  document.cookie = "mark.probe=; path=/; samesite=lax; max-age=0";
  return kept;
}

/** Says why a form was refused, or what it did. */
function Answer({ answer, ifUnsure, secretId }: Props & { answer: FormReply }): ReactNode {
  if (isRefusal(answer)) {
    const unsure = answer.refusal === "unavailable" && ifUnsure;
    return (
      <p role="alert" className="font-semibold whitespace-normal text-danger">
        {unsure ? `No answer came, so this may have gone through. ${ifUnsure}` : explain(answer)}
        {answer.suggestion && (
          <span>
            {" "}
            “<Name>{answer.suggestion}</Name>” is free.
          </span>
        )}
      </p>
    );
  }
  if (!answer || (answer.secret && answer.secret.id !== secretId)) return null;
  return (
    <p role="alert" className="font-semibold text-player">
      {answer.done}
      {answer.secret && (
        <code translate="no" className="mt-2 block text-lg text-ink select-all">
          {answer.secret.code}
        </code>
      )}
    </p>
  );
}
