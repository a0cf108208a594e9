import type { Browser, Page } from "@playwright/test";
import assert from "node:assert/strict";
import { joinRoom, openRoom } from "../harness/classroom";
import { sendForm, type Caller } from "../harness/client";
import { startRelay, type Relay } from "../harness/relay";
import { USUAL_TASK, beginFirstRound, sayReady, startTournament } from "../harness/tournament";
import { workerIsReady } from "../harness/worker";

/**
 * A simulated user: a browser, a network that can be cut, and the uncaught errors of the user's
 * pages.
 */
export type Person = {
  name: string;
  page: Page;
  classPath: string;
  network: Relay;
  isCutOff: boolean;
  errors: string[];
};

const PHONE = { width: 390, height: 740 };
const LAPTOP = { width: 1280, height: 800 };

/**
 * Makes a class with a task of tiles and a tournament in its first round, and opens it for the teacher and
 * two pupils.
 */
export async function gatherPeople(browser: Browser, url: string): Promise<Person[]> {
  const room = await openRoom(url);
  const { teacher, path, classId } = room;
  const Amir = await joinRoom(room, "Amir");
  const Bea = await joinRoom(room, "Bea");
  const { refusal } = await sendForm(teacher, `${path}/tasks/new`, "setTask", {
    classId,
    ...USUAL_TASK,
    preset: "tiles2",
  });
  assert.equal(refusal, undefined);
  await startTournament(room);
  for (const pupil of [Amir, Bea]) {
    await sayReady(pupil, room);
  }
  await beginFirstRound(room);
  const callers = Object.entries({ Teacher: teacher, Amir, Bea });
  return Promise.all(callers.map(([name, caller]) => seat(browser, name, caller, path)));
}

/**
 * Opens the class's page for a user, and waits for the service worker, which serves pages while the
 * network is cut.
 */
async function seat(
  browser: Browser,
  name: string,
  caller: Caller,
  classPath: string,
): Promise<Person> {
  const network = await startRelay(caller.url);
  const viewport = name === "Teacher" ? LAPTOP : PHONE;
  const context = await browser.newContext({
    baseURL: network.url,
    viewport,
    reducedMotion: "reduce",
  });
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  const [cookie = "", value = ""] = caller.cookie.split("=");
  await context.addCookies([{ name: cookie, value, url: network.url }]);
  const page = await context.newPage();
  await page.goto(classPath);
  await workerIsReady(page);
  return { name, page, classPath, network, isCutOff: false, errors };
}
