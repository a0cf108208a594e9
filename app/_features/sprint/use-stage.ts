import { usePathname } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import type { FormAction, FormReply } from "@/app/_transport/actions/reply";
import { callAction } from "@/app/_transport/call-action";
import { useOwnLink } from "@/app/_ui/browser/own-link";
import { onPlayerGone } from "@/app/_ui/browser/tab-owner";
import { isRefusal, refuse, type Reply } from "@/lib/refusal";
import { sendAnswersSoFar } from "./actions";
import {
  endsInMiss,
  isContestRun,
  isTimed,
  keepResult,
  keepUntimed,
  lastResult,
  RESULT,
  untimedRun,
  type KeptRun,
} from "./kept-run";
import {
  beginRun,
  endRun,
  recordAnswers,
  runInPlay,
  watchRunInPlay,
  type RunDeal,
} from "./run-in-play";
import { runSender } from "./run-sender";

/** What a page is showing. `elapsed` reads the milliseconds since the deal, if the run has a clock. */
export type Stage =
  | { kind: "intro" }
  | { kind: "running"; run: KeptRun; elapsed: (() => number) | null }
  | { kind: "finished"; run: KeptRun };

/** A page's stage, and the functions that change it. `practise` starts an untimed run. */
export type Staging = {
  stage: Stage;
  start: FormAction;
  practise: (numbers: number[]) => void;
  record: (answers: string) => void;
  end: () => void;
};

/** An action that deals a timed run. */
type DealAction = (previous: FormReply, form: FormData) => Promise<Reply<RunDeal>>;

const INTRO: Stage = { kind: "intro" };

/** Holds a sprint or contest page's stage, from the introduction through a run to its result. */
export function useStage(deal: DealAction): Staging {
  const path = usePathname();
  const [stage, setStage] = useState<Stage>(INTRO);

  /** Shows a stage. A result puts `#result` in the URL, so that Back returns to it. */
  function show(next: Stage): void {
    setStage(next);
    keepUntimed(next.kind === "running" && !isTimed(next.run) ? next.run : null);
    const hash = next.kind === "finished" ? RESULT : "";
    const mustMark = location.pathname === path && location.hash !== hash;
    if (mustMark) history.replaceState(null, "", path + hash);
  }

  const follow = useEffectEvent((ended?: KeptRun) => {
    const running = runningOn(path);
    if (running) show(running);
    else if (ended?.path === path) show({ kind: "finished", run: ended });
  });
  const restore = useEffectEvent(() => {
    if (location.pathname === path) setStage(keptStage(path));
  });
  useEffect(() => {
    // Next's router must have started before a result calls an action.
    const timer = setTimeout(restore);
    const stopWatching = watchRunInPlay(follow);
    const stopListening = onPlayerGone(() => setStage(INTRO));
    addEventListener("popstate", restore);
    return () => {
      clearTimeout(timer);
      stopWatching();
      stopListening();
      removeEventListener("popstate", restore);
    };
  }, []);
  useOwnLink(() => {
    keepUntimed(null);
    setStage(runningOn(path) ?? INTRO);
  });

  /**
   * Has the server deal a timed run. The tab keeps only one unsent run, so the last must arrive
   * first.
   */
  async function start(_previous: FormReply, form: FormData): Promise<FormReply> {
    if (runningOn(path)) return null;
    await sendLastRun();
    const { status } = runSender.current();
    // The sender is reloading the page, to get the last run past a hung request.
    if (status === "sending") return null;
    // A timed result already shows that it is unsent, and clears that on arrival. A form error
    // would repeat the message and then go stale.
    if (status === "unconfirmed") return isShowingTimedResult(stage) ? null : refuse("unavailable");
    const dealt = await deal(null, form);
    if (isRefusal(dealt)) return dealt;
    beginRun(dealt, path);
    return null;
  }

  /** Starts a run with no clock. */
  function practise(numbers: number[]): void {
    show({ kind: "running", run: { numbers, answers: "", path }, elapsed: null });
  }

  /** Records the answers that have been given so far. */
  function record(answers: string): void {
    if (stage.kind !== "running") return;
    const run = { ...stage.run, answers };
    if (!isTimed(run)) return show({ ...stage, run });
    recordAnswers(answers);
    if (isContestRun(run) && endsInMiss(run)) {
      void callAction(() => sendAnswersSoFar({ id: run.id, answers }));
    }
  }

  /** Ends the run that is showing. */
  function end(): void {
    if (stage.kind !== "running") return;
    if (isTimed(stage.run)) return sendRunInPlay();
    keepResult(stage.run);
    show({ kind: "finished", run: stage.run });
  }

  return { stage, start, practise, record, end };
}

/** Ends the run in play, if there is one, and sends it. */
function sendRunInPlay(): void {
  const run = endRun();
  if (run) void runSender.send(run);
}

/**
 * Sends the tab's last run, even one left in play on another page, and waits for a reply or a
 * timeout.
 */
function sendLastRun(): Promise<void> {
  sendRunInPlay();
  return runSender.retry();
}

/** Says whether a stage is the result of a timed run. */
function isShowingTimedResult(stage: Stage): boolean {
  return stage.kind === "finished" && isTimed(stage.run);
}

/** Gives the stage of the run in play, if that run is on the page at `path`. */
function runningOn(path: string): Stage | null {
  const inPlay = runInPlay();
  return inPlay?.run.path === path ? { kind: "running", ...inPlay } : null;
}

/**
 * Gives a page's initial stage: its run in play, its unsent run, its last result if the URL has
 * `#result`, or else the introduction.
 */
function keptStage(path: string): Stage {
  const running = runningOn(path);
  if (running) return running;
  const untimed = untimedRun();
  if (untimed?.path === path) return { kind: "running", run: untimed, elapsed: null };
  const marked = location.hash === RESULT ? lastResult() : null;
  const run = [runSender.kept(), marked].find((kept) => kept?.path === path);
  return run ? { kind: "finished", run } : INTRO;
}
