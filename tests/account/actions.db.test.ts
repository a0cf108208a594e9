import { encode } from "next-auth/jwt";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { enterAdminKey } from "@/lib/server/account/admin";
import { createRecoveryCode } from "@/lib/server/account/recovery";
import { createAccount } from "@/lib/server/account/sign-in";
import { addressOf } from "@/lib/server/auth/request";
import { startSession } from "@/lib/server/auth/session";
import { cookieName } from "@/lib/server/auth/token";
import { createDuel } from "@/lib/server/duels/invitations";
import { startSprint } from "@/lib/server/sprint/sprints";
import { appFiles, CLASS_FILES, importActions } from "../support/actions";
import { browseWith, jar } from "../support/request";
import { addDuel, addGame, addPlayer, ADMIN_KEY, setUpWorld, snapshot } from "../support/world";

const world = setUpWorld();

vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("next/cache", () => ({ refresh: vi.fn() }));
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

// `refreshPage` has no row: it takes no input and changes nothing.
const actions = await importActions(
  appFiles().filter(
    (file) => !CLASS_FILES.test(file) && file !== "_transport/actions/refresh-page.ts",
  ),
);

const PASSWORD = "the owner's password";
const OUT = "/sign-in";
const GONE = "signed-out";
const FORMLESS = ["move", "sendAnswers", "sendAnswersSoFar", "act"];
const [INVITED, PLAYING] = ["i", "p"].map((letter) => letter.repeat(22));
const DUEL = "/duel/TOKEN";
const BAD = "bad-request";

// Each action gets the input that Ada, an admin, would send. A result is a refusal's name, "done",
// or the page it leads to. `nul` and `huge` spoil the first field.
// prettier-ignore
const TABLE = {
  //                  input                                                owner         signed out            another player    revoked               wrong types  NUL             huge
  signUp:            [{ name: "Cleo", password: PASSWORD },                "/",          "/",                  "/",              "/",                  BAD,         BAD,            "name-length"],
  signIn:            [{ name: "Ada", password: PASSWORD },                 "/",          "/",                  "/",              "/",                  BAD,         BAD,            "wrong-sign-in"],
  recover:           [{ name: "Ada", code: "", password: PASSWORD },       "/account",   "/account",           "/account",       "/account",           BAD,         BAD,            "wrong-code"],
  signOut:           [{},                                                  "/",          "/",                  "/",              "/",                  BAD,         "/",            "/"],
  chooseLanguage:    [{ language: "de" },                                  "done",       "done",               "done",           "done",               BAD,         BAD,            BAD],
  play:              [{ mode: "classic" },                                 "/play/1",    "/play/2",            "/play/2",        "/play/2",            BAD,         BAD,            BAD],
  move:              [{ move: "1", id: 1, seen: 0 },                       "done",       GONE,                 "not-found",      GONE,                 BAD,         "illegal-move", BAD],
  dealRun:           [{},                                                  "done",       "done",               "done",           "done",               BAD,         "done",         "done"],
  sendAnswers:       [{ answers: "1", id: 1 },                             "done",       GONE,                 "not-found",      GONE,                 BAD,         BAD,            BAD],
  sendAnswersSoFar:  [{ answers: "1", id: 1 },                             "done",       GONE,                 "done",           GONE,                 BAD,         BAD,            BAD],
  invite:            [{ offer: "classic" },                                DUEL,         DUEL,                 DUEL,             DUEL,                 BAD,         BAD,            BAD],
  accept:            [{ token: INVITED },                                  "done",       "done",               "done",           "done",               BAD,         BAD,            BAD],
  withdraw:          [{ token: INVITED },                                  "/duel",      OUT,                  "duel-taken",     OUT,                  BAD,         BAD,            BAD],
  act:               [{ token: PLAYING, request: { kind: "leave" } },      "done",       GONE,                 "not-found",      GONE,                 BAD,         BAD,            BAD],
  rename:            [{ name: "ADA" },                                     "done",       OUT,                  "name-taken",     OUT,                  BAD,         BAD,            "name-length"],
  changeNickname:    [{ nickname: "Ace" },                                 BAD,          OUT,                  BAD,              OUT,                  BAD,         BAD,            BAD],
  setPassword:       [{ current: PASSWORD, password: "a new password" },   "done",       OUT,                  "wrong-password", OUT,                  BAD,         "wrong-password", "wrong-password"],
  signOutEverywhere: [{},                                                  "done",       OUT,                  "done",           OUT,                  BAD,         "done",         "done"],
  newRecoveryCode:   [{},                                                  "done",       OUT,                  "done",           OUT,                  BAD,         "done",         "done"],
  confirmPresence:   [{},                                                  "done",       OUT,                  "done",           OUT,                  BAD,         "done",         "done"],
  lock:              [{},                                                  "/admin",     OUT,                  "/admin",         OUT,                  BAD,         "/admin",       "/admin"],
  deleteAccount:     [{ name: "Ada" },                                     "/",          OUT,                  "name-mismatch",  OUT,                  BAD,         BAD,            "name-mismatch"],
  unlockAdmin:       [{ key: ADMIN_KEY },                                  "/admin",     OUT,                  "/admin",         OUT,                  BAD,         "wrong-key",    "wrong-key"],
  adminRename:       [{ name: "Cleo", id: "1" },                           "/admin",     OUT,                  "not-admin",      OUT,                  BAD,         BAD,            "name-length"],
  adminSetPassword:  [{ id: "1", password: "a new password" },             "done",       OUT,                  "not-admin",      OUT,                  BAD,         BAD,            BAD],
  adminHide:         [{ id: "1", hidden: "true" },                         "/admin",     OUT,                  "not-admin",      OUT,                  BAD,         BAD,            BAD],
  adminRemove:       [{ id: "1", sure: "on" },                             "/admin",     OUT,                  "not-admin",      OUT,                  BAD,         BAD,            BAD],
};

let ada;
let bob;
let code;
beforeEach(async () => {
  jar.clear();
  ada = await createAccount(world, { name: "Ada", password: PASSWORD, address: "" });
  bob = await createAccount(world, { name: "Bob", password: "another password", address: "" });
  ada = await enterAdminKey(world, ada, ADMIN_KEY, "");
  ({ code } = await createRecoveryCode(world, ada));
  await addGame(world, ada, 50);
  await startSprint(world, ada);
  await createDuel(world, ada, "classic");
  await addDuel(world, ada, await addPlayer(world, "Dan"));
  for (const [index, token] of [INVITED, PLAYING].entries()) {
    await world.db.duel.update({ where: { id: index + 1 }, data: { token } });
  }
});

function spoil(input, change) {
  const [first = "extra"] = Object.keys(input);
  return { ...input, [first]: change(input[first] ?? "") };
}

const CASES = {
  "as the owner": (input) => [ada, input],
  "signed out": (input) => [null, input],
  "as another player": (input) => [bob, input],
  "with a revoked cookie": (input) => [{ ...ada, sessionVersion: "revoked" }, input],
  "with wrong types": (input) => [
    ada,
    Object.keys(input).length ? spoil(input, () => new Blob(["x"])) : 7,
  ],
  "with a NUL byte": (input) => [ada, spoil(input, (value) => `${value}\0`)],
  "with a huge string": (input) => [ada, spoil(input, () => "9".repeat(60_000))],
};

async function call(name, input) {
  const form = new FormData();
  for (const [key, value] of Object.entries(input)) form.set(key, key === "code" ? code : value);
  try {
    const reply = await (FORMLESS.includes(name)
      ? actions[name](input)
      : actions[name]({}, typeof input === "object" ? form : input));
    expect(JSON.stringify(reply)).not.toMatch(
      new RegExp(`argon2|${PASSWORD}|${ada.sessionVersion}`),
    );
    return reply?.refusal ?? "done";
  } catch (error) {
    if (!error.digest?.startsWith("NEXT_REDIRECT")) throw error;
    return error.digest
      .split(";")[2]
      .split("?")[0]
      .replace(/[\w-]{22}$/, "TOKEN");
  }
}

test("every server action has a row", () =>
  expect(Object.keys(actions).sort()).toEqual(Object.keys(TABLE).sort()));

describe.each(Object.entries(TABLE))("%s", (name, [input, ...results]) => {
  test.each(Object.keys(CASES).map((label, column) => [label, results[column]]))(
    "%s: %s",
    async (label, expected) => {
      const [session, sent] = CASES[label](input);
      if (session) await startSession(session);
      const before = await snapshot(world);
      expect(await call(name, sent)).toBe(expected);
      const after = await snapshot(world);
      if (!/^(done|\/(?!sign-))/.test(expected)) expect(after).toEqual(before);
      if (session === bob && name !== "recover") {
        expect([after.players[0], after.games[0]]).toEqual([before.players[0], before.games[0]]);
      }
    },
  );
});

test.each(Object.keys(TABLE).filter((name) => !FORMLESS.includes(name)))(
  "%s, from a page drawn for another player, does nothing",
  async (name) => {
    await startSession(ada);
    const before = await snapshot(world);
    expect(await call(name, { ...TABLE[name][0], viewer: String(bob.id) })).toBe("other-player");
    expect(await snapshot(world)).toEqual(before);
  },
);

const GRAVE = /^(rename|signOutEverywhere|newRecoveryCode|confirmPresence|deleteAccount|admin.*)$/;
const later = (seconds) => (world.time = new Date(world.time.getTime() + seconds * 1000));

test.each(Object.entries(TABLE))(
  "%s, five minutes after signing in",
  async (name, [input, usual]) => {
    await startSession(ada);
    later(300);
    const before = await snapshot(world);
    if (!GRAVE.test(name)) return expect(await call(name, input)).toBe(usual);
    expect(await call(name, input)).toBe("proof-needed");
    expect(await call(name, { ...input, proof: "another password" })).toBe("wrong-password");
    expect(await snapshot(world)).toEqual(before);
    expect(await call(name, { ...input, proof: PASSWORD })).toBe(usual);
  },
);

test("a proof lasts five minutes, which nothing extends, and in that browser alone", async () => {
  await startSession({ ...ada, provedAt: undefined });
  const copy = new Map(jar);
  expect(await call("rename", { name: "Ada L", proof: PASSWORD })).toBe("done");
  later(299);
  expect(await call("rename", { name: "ADA" })).toBe("done");
  const owner = new Map(jar);
  browseWith(copy);
  expect(await call("rename", { name: "Eve" })).toBe("proof-needed");
  browseWith(owner);
  expect(await call("signOutEverywhere", {})).toBe("done");
  later(1);
  expect(await call("rename", { name: "Eve" })).toBe("proof-needed");
});

test("a guest is asked for nothing", async () => {
  await call("play", { mode: "classic" });
  later(3600);
  const { name } = (await snapshot(world)).players.at(-1);
  expect(await call("deleteAccount", { name })).toBe("/");
});

test("/admin is open for an hour, in the browser where its key was entered", async () => {
  const hide = () => call("adminHide", { id: "2", hidden: "true", proof: PASSWORD });
  await call("signIn", { name: "Ada", password: PASSWORD });
  expect(await hide()).toBe("not-admin");
  await call("unlockAdmin", { key: ADMIN_KEY });
  later(3599);
  expect(await hide()).toBe("/admin");
  later(1);
  expect(await hide()).toBe("not-admin");
  await call("unlockAdmin", { key: ADMIN_KEY });
  await call("lock", {});
  await enterAdminKey(world, ada, ADMIN_KEY, "another device");
  expect(await hide()).toBe("not-admin");
});

test.each(["rename", "setPassword", "signOutEverywhere", "newRecoveryCode", "unlockAdmin"])(
  "a guest can't %s",
  async (name) => {
    await call("play", { mode: "classic" });
    expect(await call(name, TABLE[name][0])).toBe("guest");
  },
);

test("a guest who has signed out is not handed to the next person at that page", async () => {
  const press = { mode: "classic", ticket: crypto.randomUUID() };
  expect(await call("play", press)).toBe("/play/2");
  await call("signOut", {});
  expect(await call("play", press)).toBe("/play/3");
});

test("a guest who plays on a later day is kept longer", async () => {
  await call("play", { mode: "classic" });
  world.time = new Date(Date.now() + 25 * 3_600_000);
  await call("move", { id: 2, seen: 0, move: "1" });
  expect((await snapshot(world)).players.at(-1)).toMatchObject({
    guest: true,
    activeAt: world.time,
  });
});

test("from a page that showed a player, a revoked cookie makes no guest", async () => {
  await startSession({ ...ada, sessionVersion: "revoked" });
  expect(await call("play", { mode: "classic", viewer: String(ada.id) })).toBe(OUT);
  expect(await world.db.player.count()).toBe(3);
});

test("beside another copy's cookie, this one signs in and out under a name of its own", async () => {
  const salt = cookieName(false);
  const foreign = await encode({ token: {}, salt, secret: "the secret of another copy" });
  jar.set(salt, foreign);
  await startSession(ada);
  expect(await call("rename", { name: "ADA" })).toBe("done");
  await call("signOut", {});
  expect(await call("rename", { name: "ADA" })).toBe(OUT);
  expect(jar.get(salt)).toBe(foreign);
});

test("playing renews a cookie once it is a day old", async () => {
  await startSession(ada);
  const cookie = jar.get(cookieName(false));
  world.time = new Date();
  await call("move", { id: 1, seen: 0, move: "1" });
  expect(jar.get(cookieName(false))).toBe(cookie);
  world.time = new Date(Date.now() + 25 * 3_600_000);
  await call("move", { id: 1, seen: 2, move: "1" });
  expect(jar.get(cookieName(false))).not.toBe(cookie);
});

test("a forwarded address is believed only behind a declared proxy", () => {
  const headers = new Headers({ "x-forwarded-for": "192.0.2.1" });
  expect(addressOf(headers)).toBe("unknown");
  world.settings.MARK_TRUST_PROXY = true;
  expect(addressOf(headers)).toBe("192.0.2.1");
});

test.each(["id", "stamp"])("a cookie whose claims lack the %s signs nobody in", async (claim) => {
  const pass = { id: ada.id, stamp: ada.sessionVersion, name: "Ada", [claim]: undefined };
  const salt = cookieName(false);
  jar.set(salt, await encode({ token: { pass }, salt, secret: world.settings.secret }));
  expect(await call("move", { id: 1, seen: 0, move: "1" })).toBe(GONE);
  expect(await call("rename", { name: "Eve" })).toBe(OUT);
});
