import { use, useEffect, useId, useRef, type ReactNode } from "react";
import { Form, ReplyContext } from "@/app/_ui/form";
import { isRefusal } from "@/lib/refusal";
import type { Tournament } from "@/lib/server/classes/tournaments/store";
import { endTournament, nextRound } from "./actions";

/** "Next round" and "End the tournament". Each names the round on show, so a second press does nothing. */
export function RoundButtons({
  classId,
  tournament: { id, round },
}: {
  classId: number;
  tournament: Tournament;
}): ReactNode {
  const hidden = { classId, id, round };
  return (
    <>
      <Form action={nextRound} submit="Next round" hidden={hidden}>
        <AskFirst round={round} yes="Yes, start the next round" />
      </Form>
      <Form action={endTournament} submit="End the tournament" buttonClass="button" hidden={hidden}>
        <AskFirst round={round} yes="Yes, end it" />
      </Form>
    </>
  );
}

/** Opens when the form's reply says that matches are unfinished, and sends the form again if told to. */
function AskFirst({ round, yes }: { round: number; yes: string }): ReactNode {
  const reply = use(ReplyContext);
  const unfinished = reply && !isRefusal(reply) ? reply.unfinished : undefined;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (unfinished) dialog.current?.showModal();
  }, [reply, unfinished]);
  // A colleague has begun another round, so the question no longer stands.
  useEffect(() => dialog.current?.close(), [round]);

  /** Closes the question. */
  function close(): void {
    dialog.current?.close();
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className="card m-auto max-w-[min(28rem,92vw)] p-6 text-center text-ink backdrop:bg-black/60"
    >
      <h2 id={titleId}>
        {unfinished === 1 ? "1 match is unfinished" : `${unfinished ?? 0} matches are unfinished`}
      </h2>
      <p className="mt-1 text-muted">
        Finished games count. Anyone who has kept their opponent waiting for over a minute is taken
        to have gone.
      </p>
      <div className="mt-5 flex flex-wrap justify-center gap-3">
        <button type="button" className="button" onClick={close}>
          Wait
        </button>
        <button name="sure" value="on" className="button danger" onClick={close}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}
