"use client";

import {
  createContext,
  startTransition,
  useActionState,
  useEffect,
  useRef,
  type Context,
  type ReactNode,
  type SubmitEvent,
} from "react";
import { isRefusal } from "@/lib/refusal";
import type { FormAction, FormState } from "../_actions/guard";
import { explain } from "./explain";

/** A form's action, the label and classes of its button, and its fields. */
type Props = {
  action: FormAction;
  submit: string;
  look?: string;
  hidden?: Record<string, string | number>;
  children?: ReactNode;
};

/** The last answer that the surrounding form got. */
export const AnswerContext: Context<FormState> = createContext<FormState>({});

/** A form that calls a server action and shows its answer. A refusal keeps what was typed. */
export function Form({
  action,
  submit,
  look = "button primary",
  hidden = {},
  children,
}: Props): ReactNode {
  const [answer, dispatch, pending] = useActionState(action, {});
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (answer.done) form.current?.reset();
  }, [answer]);

  /** Sends the form once, and by hand: left to itself, React would clear the fields. */
  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    if (!pending) startTransition(() => dispatch(fields));
  }

  return (
    <form ref={form} action={dispatch} onSubmit={send} className="grid grid-cols-1 gap-4">
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <AnswerContext value={answer}>{children}</AnswerContext>
      <button className={look} aria-disabled={pending}>
        {submit}
      </button>
      {!pending && <Answer answer={answer} />}
    </form>
  );
}

/** Says why a form was refused, or what it did. */
function Answer({ answer }: { answer: FormState }): ReactNode {
  if (isRefusal(answer))
    return (
      <p role="alert" className="font-semibold whitespace-normal text-danger">
        {explain(answer)}
      </p>
    );
  if (!answer.done) return null;
  return (
    <p role="alert" className="font-semibold text-player">
      {answer.done}
      {answer.secret && (
        <code className="mt-2 block text-lg text-ink select-all">{answer.secret}</code>
      )}
    </p>
  );
}
