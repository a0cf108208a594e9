import { NextRequest } from "next/server";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { signOut } from "@/app/_shell/sign-out";
import { restoreBackup } from "@/cli/backup/restore";
import { writeBackup } from "@/cli/backup/write";
import { findViewer } from "@/lib/server/account/viewer";
import { readSession, renewSession, startSession } from "@/lib/server/auth/session";
import { handleAuthRequest } from "@/lib/server/auth/sign-in";
import { findRights } from "@/lib/server/classes/rights";
import { findOwnDuel } from "@/lib/server/duels/store";
import { startGame } from "@/lib/server/ranked/start";
import { takeTurn } from "@/lib/server/ranked/turn";
import { scratchFolder } from "@/scripts/harness/processes";
import { openRelease } from "../released/release";
import { browseWith, jar } from "../support/request";
import {
  addClass,
  addDuel,
  addGame,
  addPlayer,
  addPupil,
  empty,
  setUpWorld,
} from "../support/world";

const world = setUpWorld();
vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

beforeEach(() => jar.clear());

/** Signs a new browser in, and gives its cookies. */
async function newBrowser(session) {
  jar.clear();
  await startSession(session);
  return new Map(jar);
}

async function isSignedIn(cookies) {
  browseWith(cookies);
  const session = await readSession();
  return session !== null && (await findViewer(world, session)) !== null;
}

/** Presses "Sign out" in a browser, and gives the address that it leads to. */
async function signOutOf(cookies) {
  browseWith(cookies);
  const { digest } = await signOut(null, new FormData()).catch((redirect) => redirect);
  expect(await readSession()).toBeNull();
  return digest.split(";")[2];
}

/** Calls one of next-auth's own endpoints, and keeps the cookies that it sets. */
async function callNextAuth(path, body?) {
  const cookie = Array.from(jar, (pair) => pair.join("=")).join("; ");
  const headers = {
    host: "localhost",
    cookie,
    "content-type": "application/x-www-form-urlencoded",
  };
  const init = { headers, body, method: body ? "POST" : "GET" };
  const answer = await handleAuthRequest(
    new NextRequest(`http://localhost/api/auth/${path}`, init),
  );
  for (const line of answer.headers.getSetCookie()) jar.set(...line.split(";")[0].split("="));
  return answer;
}

test("signing out ends every copy of that cookie, for all that it could do, and no other device's", async () => {
  const ada = await addPlayer(world);
  const game = await addGame(world, ada, 50);
  const token = await addDuel(world, ada, await addPlayer(world, "Bob"));
  await addClass(world, ada);
  const phone = await newBrowser(ada);
  const laptop = await newBrowser(ada);
  const copy = await readSession();
  await signOutOf(laptop);
  await signOutOf(laptop);
  expect([await isSignedIn(laptop), await isSignedIn(phone)]).toEqual([false, true]);
  const gone = { refusal: "signed-out" };
  expect(await takeTurn(world, copy, { id: game.id, seen: 0, move: "1" })).toEqual(gone);
  expect(await startGame(world, copy, { mode: "classic" })).toEqual(gone);
  expect(await findOwnDuel(world.db, copy, token, world.time)).toBeNull();
  expect((await findRights(world.db, copy, 1)).teacher).toBeNull();
});

test("a pupil's sign-in ends when the next pupil's card replaces it", async () => {
  await addClass(world, await addPlayer(world));
  const amir = await addPupil(world, "Amir");
  const atHome = await newBrowser(amir);
  const atSchool = await newBrowser(amir);
  await startSession(await addPupil(world, "Bea"));
  expect([await isSignedIn(atSchool), await isSignedIn(atHome)]).toEqual([false, true]);
});

test("next-auth's own endpoint ends a sign-in too", async () => {
  const laptop = await newBrowser(await addPlayer(world));
  const { csrfToken } = await (await callNextAuth("csrf")).json();
  await callNextAuth("signout", `csrfToken=${csrfToken}`);
  expect(await isSignedIn(laptop)).toBe(false);
});

test("a sign-out is kept in a backup", async () => {
  const laptop = await newBrowser(await addPlayer(world));
  const phone = await newBrowser({ ...(await readSession()), signInId: undefined });
  await signOutOf(laptop);
  const file = join(scratchFolder(), "backup.jsonl");
  await writeBackup(world, file, () => {});
  await empty(world);
  await restoreBackup(world, file, () => {});
  expect([await isSignedIn(laptop), await isSignedIn(phone)]).toEqual([false, true]);
});

test("with the database away, the browser is signed out all the same, and is told what was missed", async () => {
  const laptop = await newBrowser(await addPlayer(world));
  const { db } = world;
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => {
    world.db = db;
    log.mockRestore();
  });
  world.db = { $executeRaw: () => Promise.reject(new Error("down")) };
  expect(await signOutOf(laptop)).toContain("signed-out-here-only");
});

test.each(
  [
    ["ace21b8", ({ cookie }) => cookie.value],
    ["ac1769c", ({ cookies }) => cookies.freshGuest],
    ["430082f", ({ cookies }) => cookies.teacher, ({ secondDevice }) => secondDevice.teacher],
    ["430082f", ({ cookies }) => cookies.cardPupil, ({ secondDevice }) => secondDevice.cardPupil],
  ].map(([commit, own, other]) => ({ commit, own, other })),
)(
  "a cookie from $commit can be ended, however its copies were renewed",
  async ({ commit, own, other }) => {
    const { readJson, upgrades } = openRelease(world, commit);
    const browser = readJson("browser.json");
    await upgrades["its database, upgraded"]();
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(browser.capturedAt) });
    onTestFinished(() => vi.useRealTimers());
    const holding = (value) => new Map([["authjs.session-token", value]]);
    const original = holding(own(browser));
    const copies = [original];
    for (const renew of [
      async () => renewSession(await readSession()),
      () => callNextAuth("session"),
    ]) {
      browseWith(original);
      await renew();
      expect(jar.get("authjs.session-token")).not.toBe(own(browser));
      copies.push(new Map(jar));
    }
    for (const copy of copies) expect(await isSignedIn(copy)).toBe(true);
    await signOutOf(original);
    for (const copy of copies) expect(await isSignedIn(copy)).toBe(false);
    if (other) expect(await isSignedIn(holding(other(browser)))).toBe(true);
  },
);
