import { useTranslations } from "next-intl";
import { use, useEffect, useId, useRef, type ReactNode } from "react";
import { Choice } from "@/app/_ui/choices";
import { Form } from "@/app/_ui/form";
import { Name } from "@/app/_ui/name";
import { ReplyContext } from "@/app/_ui/reply-context";
import { isRefusal } from "@/lib/refusal";
import type { StalledPlayer } from "@/lib/server/classes/tournaments/closing";
import type { TournamentReport } from "@/lib/server/classes/tournaments/views";
import { endTournament, nextRound } from "./actions";

/**
 * The "Next round" and "End the tournament" buttons. Each sends the number of the round on screen,
 * so that a second press can't end the following round too.
 */
export function RoundButtons({
  classId,
  tournament: { id, round, ready },
}: {
  classId: number;
  tournament: TournamentReport;
}): ReactNode {
  const t = useTranslations();
  const hidden = { classId, id, round };
  return (
    <>
      {/* A new key takes away the refusal that nobody is ready, once somebody is. */}
      <Form
        key={String(ready.length > 0)}
        action={nextRound}
        submit={t("tournaments.controls.next.button")}
        hidden={hidden}
      >
        <AskFirst round={round} yes={t("tournaments.controls.next.confirm")} />
      </Form>
      <Form
        action={endTournament}
        submit={t("tournaments.controls.end.button")}
        buttonClass="button"
        hidden={hidden}
      >
        <AskFirst round={round} yes={t("tournaments.controls.end.confirm")} />
      </Form>
    </>
  );
}

/**
 * A dialog that opens when the reply says matches are unfinished. Confirming resubmits the form.
 */
function AskFirst({ round, yes }: { round: number; yes: string }): ReactNode {
  const t = useTranslations();
  const reply = use(ReplyContext);
  const question = reply && !isRefusal(reply) ? reply.question : undefined;
  const { unfinished = 0, stalled = [] } = question ?? {};
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (question) dialog.current?.showModal();
  }, [question]);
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
      <h2 id={titleId}>{t("tournaments.controls.unfinished.title", { unfinished })}</h2>
      <p className="mt-1 text-muted">{t("tournaments.controls.unfinished.note")}</p>
      <input type="hidden" name="stalledShown" value={stalled.length} />
      {stalled.length > 0 && <WhoHasGone key={JSON.stringify(stalled)} stalled={stalled} />}
      <div className="mt-5 flex flex-wrap justify-center gap-3">
        <button type="button" className="button" onClick={close}>
          {t("tournaments.controls.cancel")}
        </button>
        <button name="sure" value="on" className="button danger" onClick={close}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

/** Checkboxes for marking a stalled match's players absent. The player to move starts ticked. */
function WhoHasGone({ stalled }: { stalled: StalledPlayer[][] }): ReactNode {
  const t = useTranslations();
  return (
    <fieldset className="mt-4 min-w-0 text-start">
      <legend className="font-bold">{t("tournaments.controls.absent.title")}</legend>
      <p className="text-sm text-muted">{t("tournaments.controls.absent.help")}</p>
      <ul className="mt-2 max-h-[35dvh] divide-y divide-line overflow-y-auto">
        {stalled.map((players) => (
          <li key={players[0]?.id} className="grid grid-cols-2 gap-x-3 px-1">
            {players.map(({ id, name, isAwaited }) => (
              <Choice key={id} name="gone[]" value={id} defaultChecked={isAwaited}>
                <Name>{name}</Name>
              </Choice>
            ))}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
