import { useRouter } from "next/navigation";
import { useState } from "react";
import { afterPaint } from "@/app/_board/beat";
import { refreshIfUp } from "@/app/_browser/refresh";
import { replyTo } from "@/app/_browser/reply";
import { usePoll } from "@/app/_browser/use-poll";
import { applyRequest, isTurnOf, type Duel, type DuelRequest } from "@/lib/duel/duel";
import { casualRandom } from "@/lib/game/random";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import type { OwnDuel } from "@/lib/server/duels/store";
import { act } from "../actions";

/** A duel as the board should show it, and the way to act in it. */
export type DuelPlay = {
  duel: Duel;
  other: string | null;
  busy: boolean;
  paused: boolean;
  trouble: Refusal | null;
  send: (request: DuelRequest) => void;
};

/** A request that failed, and the version that the duel had then. */
type Trouble = { refusal: Refusal; request: DuelRequest; version: number };

const PATIENCE_MS: number = 8000;

/** Plays a duel: shows the player's move at once, and listens for the other's. It never goes backwards. */
export function useDuel(stored: OwnDuel): DuelPlay {
  const router = useRouter();
  const [heard, setHeard] = useState(stored);
  const [sent, setSent] = useState<{ request: DuelRequest; version: number } | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const { token, version, role, other, duel } = heard.version > stored.version ? heard : stored;
  const refusal = trouble && stillApplies(trouble, version, duel) ? trouble.refusal : null;
  const unsure = refusal?.refusal === "unavailable";
  const waiting = !duel.left && (unsure || !isTurnOf(duel, role));
  const paused = usePoll(waiting ? `/api/duel/${token}?v=${version}` : null, async (answer) =>
    answer.ok ? hear(await answer.json()) : refreshIfUp(router),
  );

  /** Keeps the later of what was known and what has come. */
  function hear(news: OwnDuel): void {
    setHeard((known) => (news.version > known.version ? news : known));
  }

  /** Sends a request. Each names the state it was made in, so sending one again does no harm. */
  async function send(request: DuelRequest): Promise<void> {
    setSent({ request, version });
    setTrouble(null);
    const silence = new Promise<Refusal>((resolve) =>
      setTimeout(resolve, PATIENCE_MS, refuse("unavailable")),
    );
    const answer = replyTo(afterPaint().then(() => act({ token, request })));
    const reply = await Promise.race([answer, silence]);
    if (isRefusal(reply)) setTrouble({ refusal: reply, request, version });
    else {
      hear(reply.own);
      if (reply.refused) {
        setTrouble({ refusal: reply.refused, request, version: reply.own.version });
      }
    }
    setSent((latest) => (latest?.request === request ? null : latest));
  }

  return {
    duel: sent?.version === version ? preview(duel, role, sent.request) : duel,
    busy: sent?.version === version,
    paused,
    other,
    trouble: refusal,
    send: (request) => void send(request),
  };
}

/** Says whether a failure is still news. Giving up stays undone though the other player moves on. */
function stillApplies({ request, version }: Trouble, latest: number, duel: Duel): boolean {
  if (version === latest) return true;
  if (request.kind === "leave") return !duel.left;
  return (
    request.kind === "turn" && request.move === "resign" && !duel.games[request.number - 1]?.winner
  );
}

/** Shows a turn before the server has it. A result waits for the server. */
function preview(duel: Duel, role: OwnDuel["role"], request: DuelRequest): Duel {
  const after = request.kind === "turn" ? applyRequest(duel, role, request, casualRandom) : duel;
  if (after === duel || isRefusal(after)) return duel;
  return { ...after, games: after.games.with(-1, { ...after.games.at(-1)!, winner: null }) };
}
