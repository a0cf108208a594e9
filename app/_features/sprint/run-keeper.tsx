"use client";

import { usePathname } from "next/navigation";
import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { callAction } from "@/app/_transport/call-action";
import { onReconnect } from "@/app/_transport/connection";
import { onPlayerGone } from "@/app/_ui/browser/tab-owner";
import { TIME_UP_MS } from "@/lib/sprint/run";
import { sendAnswersSoFar } from "./actions";
import { isContestRun } from "./kept-run";
import { dropRun, endRun, restoreRun, runInPlay, watchRunInPlay } from "./run-in-play";
import { RunReminder } from "./run-reminder";
import { keepReply, runSender } from "./run-sender";

/** A run that is on screen ends itself. One that is not is ended this long after its time is up. */
const END_DELAY_MS: number = 500;
const TICK_MS: number = 500;

/**
 * Restores, ends and sends the tab's timed run, whichever page is showing. `serverNow` is the
 * server's time when it rendered the page.
 */
export function RunKeeper({ serverNow }: { serverNow: number }): ReactNode {
  useLayoutEffect(() => restoreRun(serverNow), [serverNow]);
  useEffect(() => onPlayerGone(forgetRuns), []);
  useEndOnTime();
  useSendFromAnywhere();
  useEffect(() => onReconnect(storeContestAnswers), []);
  return <RunReminder />;
}

/** Clears the run in play and any unsent run, when the tab's player changes. */
function forgetRuns(): void {
  dropRun();
  runSender.reset();
}

/** Sends a contest run's answers so far, in case a lost life didn't reach the server. */
function storeContestAnswers(): void {
  const run = runInPlay()?.run;
  if (run && isContestRun(run)) {
    void callAction(() => sendAnswersSoFar({ id: run.id, answers: run.answers }));
  }
}

/** Sends the answers of a run that was left in play, once its time is up. */
function useEndOnTime(): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;

    /** Ends the run if it is due, or else looks again shortly. */
    function check(): void {
      clearTimeout(timer);
      const inPlay = runInPlay();
      if (!inPlay) return;
      if (inPlay.elapsed() < TIME_UP_MS + END_DELAY_MS) {
        timer = setTimeout(check, TICK_MS);
        return;
      }
      const run = endRun();
      if (run) runSender.sendUnasked(run);
    }

    /**
     * Runs `check` after a timeout, since Next's router must have started before an action is
     * called.
     */
    function checkSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(check);
    }

    checkSoon();
    const stopWatching = watchRunInPlay(checkSoon);
    return () => {
      clearTimeout(timer);
      stopWatching();
    };
  }, []);
}

/**
 * Sends an unsent run again after a reload, on reconnecting, and after a navigation, which
 * clears a hung request from Next's action queue.
 */
function useSendFromAnywhere(): void {
  const path = usePathname();
  useEffect(() => runSender.noteNavigation(), [path]);
  useEffect(() => {
    const unsubscribe = runSender.subscribe(keepReply);
    // Next's router must have started before an action is called.
    const timer = setTimeout(() => runSender.resume(() => true));
    const stopWatching = onReconnect(() => void runSender.retryUnasked());
    return () => {
      unsubscribe();
      clearTimeout(timer);
      stopWatching();
    };
  }, []);
}
