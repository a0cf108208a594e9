import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Card } from "../../lib/server/classes/cards";
import { freshName } from "../harness/browser-play";
import { addNames, readCards, type Room } from "../harness/classroom";
import { RawError, sendForm, type FormReply } from "../harness/client";
import { query } from "../harness/scratch-database";
import { playGame } from "./games";
import type { Ledger, Pupil } from "./ledger";
import { callerOf, passOverOutage, sometimesCut, untilAnswered } from "./network";
import { takeContest } from "./sprints";

/** A row of the class's register. */
type Stored = { name: string | null; card: string | null };

const FIRST_LISTED: string = "First on the list";
const NOBODY: { cookie: string } = { cookie: "" };

/**
 * Creates pupils until told to stop, alternately by the class's code and from the teacher's list.
 * Each pupil plays, gets a new card and plays again. Every second pupil is then removed in
 * mid-game.
 */
export async function keepEnrolling(
  urls: string[],
  ledger: Ledger,
  stop: AbortSignal,
  first: number,
): Promise<void> {
  const { room } = ledger;
  for (let turn = first; !stop.aborted; turn++) {
    const name = freshName();
    const cookie = await (turn % 2 === 0 ? joinByCode : joinByList)(urls, room, name);
    const pupil: Pupil = { name, bot: { cookie, acks: [], runs: [] }, deadCards: [] };
    ledger.pupils.push(pupil);
    ledger.bots.push(pupil.bot);
    await playGame(urls, pupil.bot, "classic").catch(passOverOutage);
    await changeCard(urls, room, pupil);
    if (turn % 4 < 2) await removeInMidGame(urls, room, pupil);
    else await takeContest(urls, pupil.bot, room).catch(passOverOutage);
  }
}

/** Adds a class's first list, which closes joining, and opens joining again. */
export async function reopenAfterFirstList(room: Room): Promise<void> {
  await addNames(room, [FIRST_LISTED]);
  await sendForm(room.teacher, `${room.path}/settings`, "setJoining", {
    classId: room.classId,
    open: "true",
  });
}

/**
 * Checks that the register lists exactly the confirmed pupils, and that none still has a card that
 * was replaced.
 */
export async function auditPupils(url: string, { classId }: Room, pupils: Pupil[]): Promise<void> {
  const stored = await query<Stored>(
    url,
    `SELECT member.name, card
     FROM "Player" AS player
     LEFT JOIN "Member" AS member ON "playerId" = player.id
     WHERE "pupilOfId" = $1`,
    [classId],
  );
  const staying = pupils.filter(({ bot }) => !bot.leaving).map(({ name }) => name);
  assert.deepEqual(
    stored.map(({ name }) => name).sort(),
    [FIRST_LISTED, ...staying].sort(),
    "The register is wrong.",
  );
  const dead = pupils.flatMap(({ deadCards }) => deadCards);
  assert.ok(
    stored.every(({ card }) => card && !dead.includes(card)),
    "A replaced card came back.",
  );
  console.log(
    `  Right: ${staying.length} pupils, ${pupils.length - staying.length} removed, ${dead.length} replaced cards.`,
  );
}

/**
 * Retries joining, with the same ticket, until a cookie comes. A lost reply must not leave the
 * pupil's name taken.
 */
async function joinByCode(urls: string[], { code }: Room, name: string): Promise<string> {
  const { cookie = "" } = await insist(urls, NOBODY, "/join", "join", {
    arrival: "newcomer",
    code,
    name,
    ticket: randomUUID(),
    noCard: "on",
  });
  return cookie;
}

/** Has the teacher add a name, and signs in with its card. */
async function joinByList(urls: string[], room: Room, name: string): Promise<string> {
  const { teacher, path, classId } = room;
  await insist(urls, teacher, `${path}/add`, "addToRegister", { classId, names: name });
  return enterByCard(urls, await findCard(urls, room, name));
}

/** Has the teacher replace a pupil's card, and signs in with the new one. */
async function changeCard(urls: string[], room: Room, pupil: Pupil): Promise<void> {
  const { teacher, path, classId } = room;
  const { memberId, code } = await findCard(urls, room, pupil.name);
  // This request is never cut off: it could finish late on the server, and replace the pupil's next
  // card too.
  const fields = { classId, id: String(memberId) };
  await untilAnswered("a new card", async () => {
    const { refusal } = await sendForm(
      callerOf(urls, teacher),
      `${path}/pupils/${memberId}`,
      "newCard",
      fields,
    );
    return refusal ? undefined : true;
  });
  pupil.deadCards.push(code);
  pupil.bot.cookie = await enterByCard(urls, await findCard(urls, room, pupil.name));
}

/** Has the teacher remove a pupil who is playing. */
async function removeInMidGame(urls: string[], room: Room, { name, bot }: Pupil): Promise<void> {
  const { teacher, path, classId } = room;
  const { memberId } = await findCard(urls, room, name);
  bot.leaving = "asked";
  // The game's turns are refused once the pupil has gone.
  const lastGame = playGame(urls, bot, "classic").catch(() => {});
  const fields = { classId, id: String(memberId), sure: "on" };
  await insist(urls, teacher, `${path}/pupils/${memberId}`, "removeFromClass", fields, "not-found");
  bot.leaving = "confirmed";
  await lastGame;
}

/** Signs in with a card, and gives the cookie. */
async function enterByCard(urls: string[], { code }: Card): Promise<string> {
  const { cookie = "" } = await insist(urls, NOBODY, "/join", "enterByCard", { code });
  return cookie;
}

/** Reads a pupil's card from the teacher's page. */
function findCard(urls: string[], { teacher, path }: Room, name: string): Promise<Card> {
  return untilAnswered(`${name}'s card`, async () => {
    const cards = await readCards(callerOf(urls, teacher), path);
    return cards.find((card) => card.name === name);
  });
}

/**
 * Retries a form until it succeeds, or is refused in a way that shows that an earlier try
 * succeeded.
 */
function insist(
  urls: string[],
  sender: { cookie: string },
  path: string,
  action: string,
  fields: Record<string, string>,
  doneAlready?: string,
): Promise<FormReply> {
  return untilAnswered(action, async () => {
    const reply = await sendForm(sometimesCut(callerOf(urls, sender)), path, action, fields);
    if (reply.refusal === "unavailable") return undefined;
    if (reply.refusal && reply.refusal !== doneAlready) {
      throw new RawError(`${action} was refused: ${reply.refusal}`);
    }
    return reply;
  });
}
