import { unstable_isUnrecognizedActionError, useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { afterPaint, beat } from "@/app/_board/beat";
import { refreshIfUp } from "@/app/_browser/refresh";
import {
  applyTurn,
  formatTurn,
  isStale,
  parseTurn,
  type Turn,
  type TurnRequest,
} from "@/lib/game/turn";
import { withState, type RankedGame, includesTurn } from "@/lib/ranking/ranked-game";
import type { TurnReply } from "@/lib/server/games/turn";
import { move } from "../actions";
import { reloadWith, takeUnsent } from "./unsent";

/** A ranked game as the board should show it. `retry` is there while a turn is unconfirmed. */
export type RankedPlay = {
  game: RankedGame;
  waiting: boolean;
  reply: TurnReply | null;
  submit: (turn: Turn) => void;
  retry?: () => void;
};

/** The last turn sent. It has a game to show while it is awaited, and none once it has failed. */
type Sent = { request: TurnRequest; showing?: RankedGame };

const PATIENCE_MS: number = 8000;

/** Plays a stored game: shows the player's move at once, and the server's answer after a beat. */
export function useRankedGame(stored: RankedGame): RankedPlay {
  const router = useRouter();
  const [answered, setAnswered] = useState(stored);
  const [reply, setReply] = useState<TurnReply | null>(null);
  const [sent, setSent] = useState<Sent | null>(null);
  const inFlight = useRef(false);
  const confirmed = furthest(answered, stored);
  const failed = sent && !sent.showing && !confirmed.outcome && !isStale(confirmed, sent.request);

  /** Sends a turn. Next queues actions, so the only way past one that hangs is a reload. */
  async function sendTurn(request: TurnRequest, afterReload: boolean = false): Promise<void> {
    if (inFlight.current) return reloadWith(request);
    inFlight.current = true;
    setReply(null);
    setSent({ request, showing: preview(confirmed, request) });
    const patience = setTimeout(() => setSent({ request }), PATIENCE_MS);
    try {
      const [answer] = await Promise.all([afterPaint().then(() => move(request)), beat()]);
      acceptReply(request, answer);
    } catch (error) {
      // A deployment has replaced the action that this page knows.
      if (unstable_isUnrecognizedActionError(error) && !afterReload) reloadWith(request);
      else setSent({ request });
    } finally {
      clearTimeout(patience);
      inFlight.current = false;
    }
  }

  /** Shows the server's answer. */
  function acceptReply(request: TurnRequest, answer: TurnReply): void {
    setReply(failed ? explainRetry(answer, sent.request, request) : answer);
    setSent(answer.kind === "failed" && answer.refusal === "unavailable" ? { request } : null);
    if (answer.kind !== "failed") setAnswered(withState(stored, answer.progress));
    if (answer.kind === "rejected" && answer.refusal === "finished") void refreshIfUp(router);
  }

  const resend = useEffectEvent(() => {
    const request = takeUnsent(stored.id);
    if (request && !stored.outcome && !isStale(stored, request)) void sendTurn(request, true);
  });
  useEffect(() => {
    const timer = setTimeout(resend);
    return () => clearTimeout(timer);
  }, []);

  return {
    game: sent?.showing ?? confirmed,
    waiting: sent?.showing !== undefined,
    reply,
    submit: (turn) =>
      void sendTurn({ id: confirmed.id, seen: confirmed.moves.length, move: formatTurn(turn) }),
    retry: failed ? () => void sendTurn(sent.request) : undefined,
  };
}

/** Reads the answer that follows an unconfirmed turn. If that turn was stored, no other tab is to blame. */
function explainRetry(answer: TurnReply, earlier: TurnRequest, latest: TurnRequest): TurnReply {
  if (answer.kind !== "rejected" || !includesTurn(answer.progress, earlier)) return answer;
  const { progress } = answer;
  return latest.move === earlier.move
    ? { kind: "continued", progress }
    : { ...answer, refusal: "already-moved" };
}

/** Shows the player's half of a turn. A result waits for the server. */
function preview(game: RankedGame, request: TurnRequest): RankedGame {
  const turn = parseTurn(request.move);
  return { ...((turn && applyTurn(game, turn)) ?? game), outcome: null };
}

/** Picks the later of two states of one game: a reply and a refreshed page can come in any order. */
function furthest(one: RankedGame, other: RankedGame): RankedGame {
  if (one.outcome || other.outcome) return one.outcome ? one : other;
  return one.first === null || other.moves.length > one.moves.length ? other : one;
}
