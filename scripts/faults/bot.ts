import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { casualRandom as random, pick } from "../../lib/game/random";
import { freshName, PASSWORD } from "../harness/browser-play";
import { newAccount, RawError, sendForm, signUp } from "../harness/client";
import { playGame } from "./games";
import type { Bot, Ledger } from "./ledger";
import { attendClass } from "./members";
import { callerOf, oneIn } from "./network";
import { playSprint } from "./sprints";

// What a player does next is decided by a roll from 0 up to this number. See `act`.
const ROLLS: number = 40;

const RETRY_MS: number = 200;
const MAX_SIGN_UP_TRIES: number = 300;
const MAX_HEAD_START_MS: number = 1000;

/** Has a bot play until told to stop. A bot that deletes its account is replaced by a new one. */
export async function keepPlaying(
  urls: string[],
  first: Bot,
  ledger: Ledger,
  stop: AbortSignal,
  seat: number,
): Promise<void> {
  let bot = first;
  // The first roll depends on the seat, so that even a short run has every kind of activity.
  let roll = (3 * seat + 1) % ROLLS;
  while (!stop.aborted) {
    try {
      if (bot.leaving) bot = await join(urls, ledger);
      await act(urls, bot, ledger, roll);
    } catch (error) {
      // Any other error is to be expected while servers are being killed.
      if (error instanceof RawError) ledger.rawErrors.push(error.message);
      await setTimeout(RETRY_MS);
    }
    roll = random(ROLLS);
  }
}

/** Creates an account or, one time in three, a guest. */
export async function join(urls: string[], ledger: Ledger): Promise<Bot> {
  const url = pick(urls, random);
  const name = oneIn(3) ? undefined : freshName();
  const cookie = name ? await signUp(url, name) : await startAsGuest(url);
  if (!cookie) throw new Error("Joining was refused.");
  const bot = { name, cookie, acks: [], runs: [] };
  ledger.bots.push(bot);
  return bot;
}

/** Creates an account that is an admin, and gives its cookie. */
export async function joinAsAdmin(url: string, key: string): Promise<string> {
  const admin = await newAccount(url, freshName());
  const { cookie } = await sendForm(admin, "/admin", "unlockAdmin", { key });
  assert.ok(cookie, "The admin key was refused.");
  return cookie;
}

/** Does the activity that a random roll selects. Half of all rolls select a game. */
function act(urls: string[], bot: Bot, ledger: Ledger, roll: number): Promise<void> {
  if (roll === 0 && bot.name) return deleteAccount(urls, bot, bot.name);
  if (roll < 4) return bot.name ? rename(urls, bot) : becomeAccount(urls, bot);
  if (roll < 8) return hideOrShow(urls, ledger);
  if (roll < 14) return playSprint(urls, bot);
  if (roll < 20 && bot.name) return attendClass(urls, bot, ledger.room);
  return playGame(urls, bot);
}

/** Presses "Play" as a new visitor, and gives the guest's cookie if that worked. */
async function startAsGuest(url: string): Promise<string | undefined> {
  const { cookie } = await sendForm({ url, cookie: "" }, "/", "play", { mode: "classic" });
  return cookie;
}

/** Signs a guest up while the guest is playing a game, retrying until the server answers. */
async function becomeAccount(urls: string[], bot: Bot): Promise<void> {
  // The game may fail, since signing up replaces the cookie that it is played with.
  const lastGame = playGame(urls, bot, "classic").catch(() => {});
  const fields = { name: freshName(), password: PASSWORD };
  await setTimeout(random(MAX_HEAD_START_MS));
  for (let tries = 0; tries < MAX_SIGN_UP_TRIES; tries++) {
    const caller = callerOf(urls, bot);
    const reply = await sendForm(caller, "/sign-up", "signUp", fields).catch(() => null);
    if (reply?.cookie) {
      await lastGame;
      bot.name = fields.name;
      bot.cookie = reply.cookie;
      return;
    }
    await setTimeout(RETRY_MS);
  }
  throw new RawError("A guest could not sign up.");
}

/** Has the admin hide or show some player, who is probably in mid-game. */
async function hideOrShow(urls: string[], { bots, adminCookie }: Ledger): Promise<void> {
  const admin = callerOf(urls, { cookie: adminCookie });
  const fields = { id: String(1 + random(bots.length)), hidden: String(!oneIn(3)) };
  const { refusal } = await sendForm(admin, "/admin", "adminHide", fields);
  if (refusal === "not-admin") throw new RawError("The admin was refused.");
}

/** Takes a new name, which is kept only if the server confirms it. */
async function rename(urls: string[], bot: Bot): Promise<void> {
  const name = freshName();
  const { refusal } = await sendForm(callerOf(urls, bot), "/account", "rename", { name });
  if (!refusal) bot.name = name;
}

/** Deletes a bot's account while the bot is playing a game. */
async function deleteAccount(urls: string[], bot: Bot, name: string): Promise<void> {
  bot.leaving = "asked";
  // The game's turns are refused once the account has gone.
  const lastGame = playGame(urls, bot, "classic").catch(() => {});
  await setTimeout(random(MAX_HEAD_START_MS));
  try {
    const { redirect } = await sendForm(callerOf(urls, bot), "/account", "deleteAccount", { name });
    if (redirect) bot.leaving = "confirmed";
  } finally {
    await lastGame;
  }
}
