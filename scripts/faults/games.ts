import { setTimeout } from "node:timers/promises";
import { dayOf } from "../../lib/calendar";
import { currentState } from "../../lib/game/game";
import { formatMoves } from "../../lib/game/move";
import { coinToss, perfectPlay } from "../../lib/game/opponents";
import { casualRandom as random, pick } from "../../lib/game/random";
import { isLosing } from "../../lib/game/solver";
import { withState, type GameState, type RankedGame } from "../../lib/modes/ranked-game";
import { loadGame, RawError, sendForm, sendMove } from "../harness/client";
import type { Bot } from "./ledger";
import { callerOf, oneIn, sometimesCut } from "./network";

const MAX_UNANSWERED_TURNS: number = 50;
const RETRY_MS: number = 100;

// A legal turn may be refused only because another overtook it, or the database is away.
const FAIR_REFUSALS: string[] = ["stale", "finished", "unavailable"];

/** Opens a game and plays it to the end, unless a fault interrupts it. */
export async function playGame(
  urls: string[],
  bot: Bot,
  mode: string = pick(["classic", "ladder", "daily"], random),
): Promise<void> {
  const fields = { mode, day: dayOf(new Date()), taskId: "1" };
  const { redirect, cookie } = await sendForm(callerOf(urls, bot), "/", "play", fields);
  if (cookie) throw new RawError("A player was signed out, and became a new guest.");
  if (redirect === "/daily") return; // The player has finished today's games.
  const game = redirect?.startsWith("/play/")
    ? await loadGame(callerOf(urls, bot), redirect)
    : null;
  if (!game) throw new Error("The game didn't open.");
  await playToEnd(urls, bot, game);
}

/** Takes turns until a game is over, trying again when a turn gets no answer. */
async function playToEnd(urls: string[], bot: Bot, opened: RankedGame): Promise<void> {
  let game = opened;
  let unanswered = 0;
  while (!game.outcome) {
    const state = await takeTurn(urls, bot, game);
    if (state) {
      game = withState(game, state);
    } else {
      unanswered++;
      if (unanswered > MAX_UNANSWERED_TURNS) throw new Error("The server stayed away.");
      await setTimeout(RETRY_MS);
    }
  }
}

/**
 * Sends a turn, often with competing requests for the same turn. Gives the game's state if any
 * reply has it.
 */
async function takeTurn(urls: string[], bot: Bot, game: RankedGame): Promise<GameState | null> {
  const move = chooseMove(game, !oneIn(10));
  const moves = [move, ...chooseRivals(game, move)];
  const answers = await Promise.allSettled(moves.map((text) => sendTurn(urls, bot, game, text)));
  let state: GameState | null = null;
  for (const answer of answers) {
    if (answer.status === "fulfilled") state ??= answer.value;
    else if (answer.reason instanceof RawError) throw answer.reason;
  }
  return state;
}

/** Picks what to send at the same moment as a move: nothing, a repeat, or another move as well. */
function chooseRivals(game: RankedGame, move: string): string[] {
  if (oneIn(2)) return [];
  if (oneIn(2)) return [move];
  return [chooseMove(game, false), move];
}

/** Sends one request, and records it if it is acknowledged. */
async function sendTurn(
  urls: string[],
  bot: Bot,
  game: RankedGame,
  move: string,
): Promise<GameState | null> {
  const caller = sometimesCut(callerOf(urls, bot));
  const reply = await sendMove(caller, { id: game.id, seen: game.moves.length, move });
  if (!("refusal" in reply)) {
    const against = `${game.first} ${game.moves.length}`;
    bot.acks.push({ gameId: game.id, against, state: reply.state });
  } else if (!FAIR_REFUSALS.includes(reply.refusal)) {
    throw new RawError(`A fair turn was refused: ${reply.refusal}`);
  }
  return reply.state ?? null;
}

/** Picks the best move, or else any. */
function chooseMove(game: RankedGame, best: boolean): string {
  const state = currentState(game);
  if (!game.first) return isLosing(state) === best ? "second" : "first";
  if (!best && oneIn(10)) return "resign";
  const strategy = best ? perfectPlay : coinToss;
  return formatMoves([strategy(state, random)]);
}
