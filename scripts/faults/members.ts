import assert from "node:assert/strict";
import { freshName } from "../harness/browser-play";
import type { Room } from "../harness/classroom";
import { RawError, sendForm } from "../harness/client";
import { query } from "../harness/scratch-database";
import type { Bot, Place } from "./ledger";
import { callerOf, oneIn, twice } from "./network";
import { takeContest } from "./sprints";

/** Joins the class with an account, and then leaves it or takes its contest. */
export async function attendClass(urls: string[], bot: Bot, room: Room): Promise<void> {
  bot.place ??= { name: freshName() };
  const joined = await joinClass(urls, bot, bot.place, room);
  if (!joined) return;
  if (bot.runs.length > 0 && oneIn(2)) return leaveClass(urls, bot, bot.place, room);
  await takeContest(urls, bot, room);
}

/** Checks that each player's stored membership matches their last confirmed joining or leaving. */
export async function auditMembers(url: string, bots: Bot[]): Promise<void> {
  const knownPlaces = bots
    .filter(({ leaving }) => !leaving)
    .flatMap(({ place }) => place ?? [])
    .filter(({ member }) => member !== undefined);
  const members = await query<{ name: string }>(url, `SELECT name FROM "Member"`);
  const names = members.map(({ name }) => name);
  for (const { name, member } of knownPlaces) {
    assert.equal(names.includes(name), member, `${name}'s place in the class is wrong.`);
  }
  console.log(`  Right: ${knownPlaces.length} places in a class.`);
}

/** Asks to join the class, twice at once, and says whether that was confirmed. */
async function joinClass(urls: string[], bot: Bot, place: Place, room: Room): Promise<boolean> {
  // A request whose answer is lost may still let the player in.
  if (!place.member) place.member = undefined;
  const fields = { code: room.code, name: place.name, arrival: "account", noCard: "on" };
  const requests = twice(() => sendForm(callerOf(urls, bot), "/join", "join", fields));
  const replies = await Promise.all(requests);
  for (const { refusal } of replies) {
    // Of two requests at once, the later finds the name taken by the earlier.
    if (refusal && refusal !== "unavailable" && refusal !== "name-in-class") {
      throw new RawError(`A pupil was refused: ${refusal}`);
    }
  }
  const joined = replies.some(
    ({ redirect }) => redirect === room.path || redirect === `/join/${room.code}`,
  );
  if (joined) place.member = true;
  return joined;
}

/** Asks to leave the class. Unless that is confirmed, the player may or may not be in it. */
async function leaveClass(urls: string[], bot: Bot, place: Place, room: Room): Promise<void> {
  place.member = undefined;
  const fields = { classId: room.classId, sure: "on" };
  const { redirect } = await sendForm(callerOf(urls, bot), room.path, "leaveClass", fields);
  if (redirect?.includes("class-left")) place.member = false;
}
