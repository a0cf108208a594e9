import { setTimeout } from "node:timers/promises";
import { dayOf } from "../../lib/calendar";
import { positionOf } from "../../lib/game/game";
import { formatMoves } from "../../lib/game/move";
import { coinToss, perfectPlay } from "../../lib/game/opponents";
import { casualRandom as random, pick } from "../../lib/game/random";
import { isLosing } from "../../lib/game/solver";
import { withState, type GameState, type RankedGame } from "../../lib/ranking/ranked-game";
import { freshName, PASSWORD } from "../harness/browser-play";
import type { Room } from "../harness/classroom";
import { loadGame, RawError, sendForm, sendMove, signUp, type Caller } from "../harness/client";
import type { Pair } from "./duels";
import { attendClass, playSprint, type Place, type RunAck } from "./sprints";

/** A player as they know themselves. A guest has no name. `leaving` is set once they have asked to be deleted. */
export type Bot = {
  name?: string;
  cookie: string;
  leaving?: "asked" | "confirmed";
  acks: Ack[];
  runs: RunAck[];
  place?: Place;
};

/** A turn that the server acknowledged: the state it was made against, and the answer. */
type Ack = { gameId: number; against: string; progress: GameState };

/** Everything that happened on the players' side. */
export type Ledger = {
  bots: Bot[];
  pairs: Pair[];
  rawErrors: string[];
  adminCookie: string;
  room: Room;
};

/** Plays as one player after another until told to stop, through whichever server comes up. */
export async function keepPlaying(
  urls: string[],
  first: Bot,
  ledger: Ledger,
  stop: AbortSignal,
  seat: number,
): Promise<void> {
  let bot = first;
  // The first errand goes by the seat, so that even a short run has every kind.
  for (let errand = (3 * seat + 1) % 40; !stop.aborted; errand = random(40)) {
    try {
      if (bot.leaving) bot = await join(urls, ledger);
      if (errand === 0 && bot.name) await leave(urls, bot);
      else if (errand < 4) await (bot.name ? rename(urls, bot) : becomeAccount(urls, bot));
      else if (errand < 8) await hideOrShow(urls, ledger);
      else if (errand < 14) await playSprint(urls, bot);
      else if (errand < 20) await attendClass(urls, bot, ledger.room);
      else await playGame(urls, bot);
    } catch (error) {
      if (error instanceof RawError) ledger.rawErrors.push(error.message);

      await setTimeout(200);
    }
  }
}

/** Creates an account or, one time in three, a guest. */
export async function join(urls: string[], ledger: Ledger): Promise<Bot> {
  const [url, name] = [pick(urls, random), random(3) > 0 ? freshName() : undefined];
  const cookie = name
    ? await signUp(url, name)
    : (await sendForm({ url, cookie: "" }, "/", "play", { mode: "classic" })).cookie;
  if (!cookie) throw new Error("Joining was refused.");
  const bot = { name, cookie, acks: [], runs: [] };
  ledger.bots.push(bot);
  return bot;
}

/** Creates an account that is an admin, and gives its cookie. */
export async function joinAsAdmin(url: string, key: string): Promise<string> {
  const cookie = (await signUp(url, freshName()))!;
  await sendForm({ url, cookie }, "/admin", "unlockAdmin", { key });
  return cookie;
}

/** Signs a guest up while a game of theirs is being played, trying until an answer comes. */
async function becomeAccount(urls: string[], bot: Bot): Promise<void> {
  const lastGame = playGame(urls, bot, "classic").catch(() => {}); // Its cookie is about to be replaced.
  const fields = { name: freshName(), password: PASSWORD };
  await setTimeout(random(1000));
  for (let tries = 0; tries < 300; tries++) {
    const reply = await sendForm(callerOf(urls, bot), "/sign-up", "signUp", fields).catch(
      () => null,
    );
    if (reply?.cookie) {
      return void Object.assign(bot, { name: fields.name, cookie: reply.cookie }, await lastGame);
    }
    await setTimeout(200);
  }
  throw new RawError("A guest could not sign up.");
}

/** Has the admin hide or show some player, who is probably in mid-game. */
async function hideOrShow(urls: string[], { bots, adminCookie }: Ledger): Promise<void> {
  const fields = { id: String(1 + random(bots.length)), hidden: String(random(3) > 0) };
  const { refusal } = await sendForm(
    { url: pick(urls, random), cookie: adminCookie },
    "/admin",
    "adminHide",
    fields,
  );
  if (refusal === "not-admin") throw new RawError("The admin was refused.");
}

/** Opens a game of any mode and plays it to the end, unless something gets in the way. */
export async function playGame(
  urls: string[],
  bot: Bot,
  mode: string = pick(["classic", "ladder", "daily"], random),
): Promise<void> {
  const { redirect, cookie } = await sendForm(callerOf(urls, bot), "/", "play", {
    mode,
    day: dayOf(new Date()),
  });
  if (cookie) throw new RawError("A player was signed out, and became a new guest.");
  if (redirect === "/daily") return;
  let game = redirect?.startsWith("/play/") ? await loadGame(callerOf(urls, bot), redirect) : null;
  if (!game) throw new Error("The game didn't open.");
  for (let setbacks = 0; !game.outcome;) {
    const next: RankedGame | null = await takeTurn(urls, bot, game);
    if (!next && ++setbacks > 50) throw new Error("The server stayed away.");
    game = next ?? (await setTimeout(100, game));
  }
}

/** Sends a turn: often doubled, raced by another or cut off. Gives the game if any answer has it. */
async function takeTurn(urls: string[], bot: Bot, game: RankedGame): Promise<RankedGame | null> {
  const move = chooseMove(game, random(10) > 0);
  const moves = [move, ...pick([[], [], [move], [chooseMove(game, false), move]], random)];
  const answers = await Promise.allSettled(moves.map((text) => sendTurn(urls, bot, game, text)));
  const raw = answers.find(
    (answer) => answer.status === "rejected" && answer.reason instanceof RawError,
  );
  if (raw?.status === "rejected") throw raw.reason;
  const progress = answers
    .map((answer) => answer.status === "fulfilled" && answer.value)
    .find(Boolean);
  return progress ? withState(game, progress) : null;
}

/** Sends one request, and records it if it is acknowledged. */
async function sendTurn(
  urls: string[],
  bot: Bot,
  game: RankedGame,
  move: string,
): Promise<GameState | undefined> {
  const caller = { ...callerOf(urls, bot), cutAfterMs: random(10) === 0 ? random(100) : undefined };
  const reply = await sendMove(caller, { id: game.id, seen: game.moves.length, move });
  if (!("refusal" in reply)) {
    const against = `${game.first} ${game.moves.length}`;
    bot.acks.push({ gameId: game.id, against, progress: reply.progress });
  } else if (!["stale", "finished", "unavailable"].includes(reply.refusal)) {
    throw new RawError(`A fair turn was refused: ${reply.refusal}`);
  }
  return reply.kind === "failed" ? undefined : reply.progress;
}

/** Picks the best move, or else any. */
function chooseMove(game: RankedGame, best: boolean): string {
  const position = positionOf(game);
  if (!game.first) return isLosing(game.rules, position) === best ? "second" : "first";
  if (!best && random(10) === 0) return "resign";
  return formatMoves([(best ? perfectPlay : coinToss)(game.rules, position, random)]);
}

/** Takes a new name, which is kept only if the server confirms it. */
async function rename(urls: string[], bot: Bot): Promise<void> {
  const name = freshName();
  const { refusal } = await sendForm(callerOf(urls, bot), "/account", "rename", { name });
  if (!refusal) bot.name = name;
}

/** Deletes the account while a game of its own is being played. */
async function leave(urls: string[], bot: Bot): Promise<void> {
  bot.leaving = "asked";
  const lastGame = playGame(urls, bot, "classic").catch(() => {}); // It is bound to be refused.
  await setTimeout(random(1000));
  const { redirect } = await sendForm(callerOf(urls, bot), "/account", "deleteAccount", {
    name: bot.name!,
  }).finally(() => lastGame);
  if (redirect) bot.leaving = "confirmed";
}

/** Picks a server at random, as a load balancer would. */
export function callerOf(urls: string[], { cookie }: { cookie: string }): Caller {
  return { url: pick(urls, random), cookie };
}
