import { useState } from "react";
import { afterPaint, beat } from "@/app/_features/board/beat";
import { refreshIfUp } from "@/app/_transport/refresh";
import type { Attempt } from "@/app/_transport/sender";
import { useSender } from "@/app/_transport/use-sender";
import {
  applyTurn,
  formatTurn,
  isStale,
  parseTurn,
  type Turn,
  type TurnRequest,
} from "@/lib/game/turn";
import { includesTurn, withState, type RankedGame } from "@/lib/modes/ranked-game";
import { isRefusal } from "@/lib/refusal";
import type { TurnReply } from "@/lib/server/ranked/turn";
import { move } from "./turn-action";

/**
 * A ranked game as the board should show it. `retry` is set while a turn may not have reached the
 * server. A turn isn't retried on a timer, since the player may choose another move.
 */
export type RankedPlay = {
  game: RankedGame;
  waiting: boolean;
  reply: TurnReply | null;
  submit: (turn: Turn) => void;
  retry?: () => void;
};

/**
 * Plays a stored game: shows the player's move at once, and the server's reply after a short pause.
 */
export function useRankedGame(stored: RankedGame): RankedPlay {
  const [answered, setAnswered] = useState(stored);
  const confirmed = furthest(answered, stored);
  const [sender, delivery] = useSender<TurnRequest, TurnReply>({
    name: String(stored.id),
    call: sendTurn,
    onReply: acceptReply,
    isWanted: (request) => canStillPlay(confirmed, request),
  });

  /** Takes the game's state from a reply. */
  function acceptReply(reply: TurnReply): void {
    if (reply.state) setAnswered(withState(stored, reply.state));
    // The game ended in another tab or device, so refresh the page to load its result's context.
    if (isRefusal(reply) && reply.refusal === "finished") void refreshIfUp();
  }

  /** Sends a turn with the confirmed number of moves, by which the server detects a stale request. */
  function submit(turn: Turn): void {
    void sender.send({ id: confirmed.id, seen: confirmed.moves.length, move: formatTurn(turn) });
  }

  const unconfirmed =
    delivery.status === "unconfirmed" && canStillPlay(confirmed, delivery.request);
  return {
    game: delivery.status === "sending" ? preview(confirmed, delivery.request) : confirmed,
    waiting: delivery.status === "sending",
    reply:
      delivery.status === "answered" ? explainRetry(confirmed, delivery.reply, delivery) : null,
    submit,
    retry: unconfirmed ? () => void sender.retry() : undefined,
  };
}

/** Calls the server once the move is painted, and returns its reply no sooner than `BEAT_MS`. */
async function sendTurn(request: TurnRequest): Promise<TurnReply> {
  const replied = afterPaint().then(() => move(request));
  const [reply] = await Promise.all([replied, beat()]);
  return reply;
}

/** Says whether a turn was made in the position that a game is still in. */
function canStillPlay(game: RankedGame, request: TurnRequest): boolean {
  return !game.outcome && !isStale(game, request);
}

/**
 * Corrects a refusal that follows an unconfirmed turn. If the server did store that turn, it is why
 * this request is stale, and the player must not be told that another tab moved.
 */
function explainRetry(
  game: RankedGame,
  reply: TurnReply,
  { request, earlier }: Attempt<TurnRequest>,
): TurnReply {
  if (!isRefusal(reply) || !reply.state || !earlier) return reply;
  if (!includesTurn(withState(game, reply.state), earlier)) return reply;
  if (request.move === earlier.move) return { state: reply.state };
  return { ...reply, refusal: "already-moved" };
}

/** Applies the player's move optimistically. The outcome stays null until the server confirms it. */
function preview(game: RankedGame, request: TurnRequest): RankedGame {
  // A refresh of the page can bring the stored turn before its reply does.
  if (!canStillPlay(game, request)) return game;
  const turn = parseTurn(request.move);
  const moved = turn && applyTurn(game, turn);
  return { ...(moved ?? game), outcome: null };
}

/** Picks the later of two states of one game: a reply and a refreshed page can come in any order. */
function furthest(one: RankedGame, other: RankedGame): RankedGame {
  if (one.outcome) return one;
  if (other.outcome || one.first === null) return other;
  return other.moves.length > one.moves.length ? other : one;
}
