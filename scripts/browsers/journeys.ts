import { hasEnded } from "../../lib/duel/duel";
import { itemAt } from "../../lib/lists";
import ARABIC from "../../messages/ar.json";
import { freshName, PASSWORD } from "../harness/browser-play";
import { addNames, joinRoom, openRoom, readCards, type Room } from "../harness/classroom";
import { callAction, type Caller } from "../harness/client";
import { expect, MATCH_PATIENCE } from "../harness/expect";
import type { Relay } from "../harness/relay";
import {
  anyTurn,
  fetchScreen,
  fetchRound,
  beginFirstRound,
  sayReady,
  startTournament,
} from "../harness/tournament";
import type { Driver } from "./drivers";
import { click, fill, isReady, waitFor } from "./presses";

const DIVIDE: string = `//button[contains(., "÷2") and @aria-disabled="false"]`;

/** Plays as a guest, creates an account, sees the leaderboard and joins a class. */
export async function playAndSignUp(browser: Driver, url: string): Promise<void> {
  const { code } = await openRoom(url);
  const name = freshName();
  await browser.open(url);
  await click(browser, button("Play"));
  await divideUntil(browser, button("Play again"));
  await click(browser, `//header//button[.="Menu"]`);
  await click(browser, `//header//a[.="Create account"]`);
  await fill(browser, "Name", name);
  await fill(browser, "Password", PASSWORD);
  await click(browser, `//button[.="Create account"]`);
  await waitFor(browser, `//header//a[contains(., "${name}")]`);
  await click(browser, `//header//a[.="Leaderboard"]`);
  await waitFor(browser, `//tr[contains(., "${name} (you)")]`);
  await browser.open(`${url}/join`);
  await fill(browser, "Class code", code.toLowerCase());
  await click(browser, `//button[.="Join"]`);
  await waitFor(browser, `//section[h2="Class leaderboard"]//tr[contains(., "${name} (you)")]`);
}

/** Signs in by card, and plays a tournament's match against a classmate who has no browser. */
export async function playMatchByCard(browser: Driver, url: string): Promise<void> {
  const room = await openRoom(url);
  const classmate = await joinRoom(room, "Bea");
  await addNames(room, ["Amir"]);
  const { code } = itemAt(await readCards(room.teacher, room.path), 0);
  await startTournament(room);
  await sayReady(classmate, room);
  await browser.open(`${url}/join#${code}`);
  await click(browser, button("Continue"));
  await click(browser, `//a[.="Take part"]`);
  await click(browser, button("Ready"));
  await waitFor(browser, button("Sit out"));
  await beginFirstRound(room);

  /** Has both pupils take their turn if they can, and says whether the match is over. */
  async function carryOn(): Promise<unknown> {
    await answerInMatch(classmate, room);
    const offered = `${button("I go first")} | ${DIVIDE} | ${button("Next game")}`;
    // The button may vanish before the click lands, if the previous press is still taking effect.
    if (await isReady(browser, offered)) await browser.click(offered).catch(() => null);
    return isReady(browser, `//a[.="Review"]`);
  }

  await expect.poll(carryOn, MATCH_PATIENCE).toBe(true);
  const after = await fetchScreen(room.teacher, room);
  expect(after.tournament?.matches).toMatchObject([{ games: 2, over: true }]);
}

/** Plays a game in Arabic, on a page that reads from right to left. */
export async function playInArabic(browser: Driver, url: string): Promise<void> {
  await browser.open(`${url}/?lang=ar`);
  await click(browser, button(ARABIC.ui.actions.play));
  await divideUntil(browser, button(ARABIC.ui.actions.playAgain));
  expect(await browser.evaluate("getComputedStyle(document.body).direction")).toBe("rtl");
  expect(await browser.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
}

/**
 * Makes a move in practice with the network cut, and checks that the offline page gives way once
 * the network is back.
 */
export async function practiseOffline(browser: Driver, network: Relay): Promise<void> {
  const { origin } = new URL(network.url);
  await browser.open(`${origin}/privacy`);
  const hasWorker = "navigator.serviceWorker.controller !== null";
  await expect.poll(() => browser.evaluate(hasWorker)).toBe(true);
  network.set("down");
  await browser.open(`${origin}/practice?start=12&opponent=friend`);
  await click(browser, DIVIDE);
  await waitFor(browser, `//*[@role="status"][contains(., "Position is: 6")]`);
  await browser.open(`${origin}/leaderboard`);
  await waitFor(browser, `//h1[.="No connection"]`);
  network.set("up");
  await waitFor(browser, `//h1[.="Leaderboard"]`);
}

/**
 * Plays a pupil's turn in a match, if it is that pupil's turn. The pupil chooses to go first, and
 * always divides.
 */
async function answerInMatch(pupil: Caller, room: Room): Promise<void> {
  const round = await fetchRound(pupil, room);
  const match = round.data.match?.data;
  const turn = match && !hasEnded(match.duel) && anyTurn(match);
  if (!turn) return;
  const move = itemAt(match.duel.games, -1).first ? "d" : "first";
  const sent = { token: match.token, request: { ...turn, move } };
  await callAction(pupil, `${room.path}/tournament`, "act", sent);
}

/** Divides against the computer until a given element appears. */
async function divideUntil(browser: Driver, end: string): Promise<void> {
  for (let turn = 0; ; turn++) {
    // Each turn adds two moves to the log: the player's and the computer's.
    const nextTurn = `//*[@role="log"][count(.//li) = ${2 * turn}]/..${DIVIDE}`;
    await waitFor(browser, `${end} | ${nextTurn}`);
    if (await isReady(browser, end)) return;
    await click(browser, DIVIDE);
  }
}

/** Gives the XPath of a button. */
function button(name: string): string {
  return `//button[normalize-space(.)="${name}"]`;
}
