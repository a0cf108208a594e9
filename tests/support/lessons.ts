import { hasEnded, isTurnOf, seenBy } from "@/lib/duel/duel";
import { currentState } from "@/lib/game/game";
import { formatMoves } from "@/lib/game/move";
import { perfectPlay } from "@/lib/game/opponents";
import { PRESETS } from "@/lib/game/presets";
import { isLosing } from "@/lib/game/solver";
import { stateAt } from "@/lib/game/state";
import { addTask } from "@/lib/server/classes/tasks/setting";
import { roundTopic } from "@/lib/server/classes/topics";
import { beginRound, openTournament, setReady } from "@/lib/server/classes/tournaments/rounds";
import { actInDuel } from "@/lib/server/duels/play";
import { readLive } from "@/lib/server/live/topic";
import { startGame } from "@/lib/server/ranked/start";
import { takeTurn } from "@/lib/server/ranked/turn";
import { accepted, asMember, playPerfectly } from "./world";

export const TERMS = { ...PRESETS.classic, low: 3, high: 12, wins: 3 };

export function setTask(world, teaching, changes = {}, due = { due: "", zone: "UTC" }) {
  return addTask(world, [teaching].flat(), { ...TERMS, ...changes }, due);
}

/** Plays a task's games: `1` for one that is won, and `0` for one lost by the wrong choice. */
export async function playTask(world, session, results, taskId = 1) {
  for (const result of results) {
    const game = accepted(await startGame(world, session, { mode: "task", taskId }));
    if (result === "1") {
      await playPerfectly(world, session, game);
      continue;
    }
    const move = isLosing(stateAt(game.rules, game.start)) ? "first" : "second";
    const { state } = await takeTurn(world, session, { id: game.id, seen: 0, move });
    await takeTurn(world, session, { id: game.id, seen: state.moves.length, move: "resign" });
  }
}

/** Starts the class's first tournament, and its first round with these players. */
export async function startTournament(world, teaching, sessions) {
  accepted(await openTournament(world, teaching, "classic"));
  for (const session of sessions) {
    accepted(await setReady(world, await asMember(world, session), true));
  }
  accepted(await beginRound(world, teaching, { id: 1, round: 0, sure: false }));
}

export async function seatOf(world, session) {
  const { data } = await readLive({ ctx: world, session }, roundTopic(1));
  return { tournament: data.tournament, match: data.match?.data ?? null, entry: data.entry.data };
}

/** Sends a turn in a player's match: by default the best one. */
export async function matchTurn(world, session, move = undefined) {
  const { token, duel, role } = (await seatOf(world, session)).match;
  const { game } = seenBy(role, duel.games.at(-1));
  const request = { kind: "turn", number: duel.games.length, seen: game.moves.length };
  return accepted(
    await actInDuel(world, session, token, { ...request, move: move ?? bestTurn(world, game) }),
  );
}

function bestTurn(world, game) {
  if (!game.first) return isLosing(stateAt(game.rules, game.start)) ? "second" : "first";
  return formatMoves([perfectPlay(currentState(game), world.random)]);
}

/** Has some players play perfectly until none of their matches waits for them. */
export async function playMatches(world, sessions) {
  for (let moved = true; moved;) {
    moved = false;
    for (const session of sessions) {
      const { match } = await seatOf(world, session);
      if (!match || hasEnded(match.duel) || !isTurnOf(match.duel, match.role)) continue;
      await matchTurn(world, session);
      moved = true;
    }
  }
}
