import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Card } from "../../lib/server/classes/cards";
import { answerTo } from "../../lib/sprint/run";
import { freshName } from "./browser-play";
import { getPage, idIn, newAccount, sendForm, type Caller } from "./client";

/** A class, with its teacher and the address of its page. */
export type Room = { teacher: Caller; classId: string; path: string; code: string };

/** Signs a teacher up, and has them create a class. */
export async function openRoom(url: string): Promise<Room> {
  const teacher = await newAccount(url, freshName());
  const { redirect: path = "" } = await sendForm(teacher, "/classes", "newClass", { name: "7B" });
  const { body } = await getPage(teacher, path);
  const code = /\/join\/(\w{6})/.exec(body)?.[1];
  assert.ok(code, "The class's page shows no code.");
  return { teacher, classId: idIn(path), path, code };
}

/** Joins a class by its code, as a new pupil. The server renders the class's page in its reply. */
export async function joinRoom(
  { teacher: { url }, code, path }: Room,
  name: string,
): Promise<Caller> {
  const fields = { code, name, ticket: randomUUID(), arrival: "newcomer", noCard: "on" };
  const reply = await sendForm({ url, cookie: "" }, `/join/${code}`, "join", fields);
  assert.equal(reply.redirect, path, `${name} was refused: ${reply.refusal}`);
  return { url, cookie: reply.cookie ?? "" };
}

/**
 * Has the teacher add some names to the register. The server renders the class's page in its reply.
 */
export async function addNames({ teacher, classId, path }: Room, names: string[]): Promise<void> {
  const fields = { classId, names: names.join("\n") };
  const { redirect } = await sendForm(teacher, `${path}/add`, "addToRegister", fields);
  assert.match(redirect ?? "", /pupils-added/);
}

/** Reads a class's cards from the data behind the page that prints them. */
export async function readCards(teacher: Caller, path: string): Promise<Card[]> {
  const page = `${path}/cards`;
  const { cookie = teacher.cookie } = await sendForm(teacher, page, "confirmPresence", {});
  const { body } = await getPage({ ...teacher, cookie }, page);
  // Next splits a page's data across script tags at arbitrary points, so the pieces are joined
  // first.
  const pieces = [...body.matchAll(/self\.__next_f\.push\(\[1,(".*?")\]\)<\/script>/g)];
  const data = pieces.map(([, piece = '""']) => JSON.parse(piece)).join("");
  const cards = data.match(/\{"memberId":.*?\}/g) ?? [];
  return cards.map((card) => JSON.parse(card));
}

/** Writes the right answers to a run's first numbers. */
export function rightAnswers(numbers: number[], count: number): string {
  return numbers.slice(0, count).map(answerTo).join("");
}
