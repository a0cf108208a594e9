import assert from "node:assert/strict";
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

/** Writes the right answers to a run's first numbers. */
export function rightAnswers(numbers: number[], count: number): string {
  return numbers.slice(0, count).map(answerTo).join("");
}
