import { useState } from "react";
import { afterPaint } from "@/app/_features/board/beat";
import { DUEL, type IdleLimit } from "@/app/_transport/idle-limits";
import { useLive } from "@/app/_transport/use-live";
import { useSender } from "@/app/_transport/use-sender";
import { applyRequest, seenBy, type Duel, type DuelRequest } from "@/lib/duel/duel";
import { casualRandom } from "@/lib/game/random";
import { formatTurn, type Turn } from "@/lib/game/turn";
import { itemAt } from "@/lib/lists";
import type { Live } from "@/lib/live";
import { isRefusal, type Refusal } from "@/lib/refusal";
import type { DuelReply } from "@/lib/server/duels/play";
import type { OwnDuel } from "@/lib/server/duels/store";
import { act } from "./actions";

/**
 * A duel as the board should show it. `retry` is set while a request may not have reached the
 * server.
 */
export type DuelPlay = {
  duel: Duel;
  other: string | null;
  busy: boolean;
  refusal: Refusal | null;
  send: (request: DuelRequest) => void;
  /** Sends a turn in one of the duel's games, which are numbered from 1. */
  sendTurn: (number: number, turn: Turn) => void;
  retry?: () => void;
};

/** A request, and the version that the duel had when it was made. */
type Sent = { request: DuelRequest; version: number };

/** Plays a duel: shows the player's move at once, and listens for the opponent's. */
export function useDuel(sent: Live<OwnDuel>): DuelPlay {
  const { token } = sent.data;
  const heard = useLive(sent, idleLimitFor).data;
  const [known, setKnown] = useState(heard);
  // What was heard wins a tie, since a player's new name doesn't change the duel's version.
  const own = laterOf(heard, known);
  if (own !== known) setKnown(own);
  const [sender, delivery] = useSender<Sent, DuelReply>({
    name: `duel:${token}`,
    call: ({ request }) => afterPaint().then(() => act({ token, request })),
    onReply: (reply: DuelReply) => setKnown((latest) => laterOf(latest, reply.own)),
    isWanted: (kept) => isStillToDo(kept, own),
  });
  const busy = delivery.status === "sending" && delivery.request.version === own.version;
  const unconfirmed = delivery.status === "unconfirmed" && isStillToDo(delivery.request, own);
  const duel = busy ? preview(own, delivery.request.request) : own.duel;

  /** Sends a request about the duel as it now stands. */
  function send(request: DuelRequest): void {
    void sender.send({ request, version: own.version });
  }

  /** Sends a turn, with how many moves of its game the player has seen. */
  function sendTurn(number: number, turn: Turn): void {
    const seen = seenBy(own.role, itemAt(duel.games, number - 1)).game.moves.length;
    send({ kind: "turn", number, seen, move: formatTurn(turn) });
  }

  return {
    duel,
    other: own.other,
    busy,
    refusal:
      delivery.status === "answered" ? refusalToShow(delivery.reply, delivery.request, own) : null,
    send,
    sendTurn,
    retry: unconfirmed ? () => void sender.retry() : undefined,
  };
}

/** Says how long to listen to a duel: not at all once a friend has left it. */
function idleLimitFor({ duel }: OwnDuel): IdleLimit | null {
  return duel.left && !duel.match ? null : DUEL;
}

/**
 * Picks the duel with the higher version, so that a late response never takes the board backwards.
 */
function laterOf(known: OwnDuel, news: OwnDuel | undefined): OwnDuel {
  return news && news.version > known.version ? news : known;
}

/**
 * Says whether a request is still worth sending. Most lapse when the duel's version changes, but
 * resigning and leaving still apply after the opponent has moved.
 */
function isStillToDo({ request, version }: Sent, own: OwnDuel): boolean {
  if (version === own.version) return true;
  if (request.kind === "leave") return !own.duel.left;
  if (request.kind !== "turn" || request.move !== "resign") return false;
  return !own.duel.games[request.number - 1]?.winner;
}

/** Gives a reply's refusal, until the duel changes and makes it out of date. */
function refusalToShow(reply: DuelReply, sent: Sent, own: OwnDuel): Refusal | null {
  if (!isRefusal(reply)) return null;
  const version = reply.own?.version ?? sent.version;
  return version === own.version ? reply : null;
}

/** Applies a turn optimistically. The winner stays null until the server confirms it. */
function preview({ duel, role }: OwnDuel, request: DuelRequest): Duel {
  if (request.kind !== "turn") return duel;
  const after = applyRequest(duel, role, request, casualRandom);
  if (isRefusal(after)) return duel;
  const undecided = { ...itemAt(after.games, -1), winner: null };
  return { ...after, games: after.games.with(-1, undecided) };
}
