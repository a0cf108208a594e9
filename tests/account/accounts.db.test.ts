import { expect, test } from "vitest";
import { enterAdminKey, isAdmin, lockAdmin, resetPassword } from "@/lib/server/account/admin";
import { searchPlayers } from "@/lib/server/account/directory";
import { changePassword, renamePlayer, revokeSessions } from "@/lib/server/account/manage";
import { findPlayer, lockPlayer } from "@/lib/server/account/players";
import { proveByProvider, provedContext } from "@/lib/server/account/proof";
import { createRecoveryCode, recoverAccount } from "@/lib/server/account/recovery";
import { checkPassword, createAccount, enterWithProvider } from "@/lib/server/account/sign-in";
import { findViewer } from "@/lib/server/account/viewer";
import { deletePlayer } from "@/lib/server/delete-player";
import { exportPlayer } from "@/lib/server/export";
import { takeTurn } from "@/lib/server/ranked/turn";
import { changeCounts } from "@/lib/server/scores/counts";
import { readPage } from "@/lib/server/scores/leaderboard";
import {
  accepted,
  addGame,
  addPlayer,
  addResult,
  ADMIN_KEY,
  lockTest,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const typed = (name, password = "a good password") => ({ name, password, address: "here" });
const codeFor = async (session) => accepted(await createRecoveryCode(world, session)).code;

test.each(["محمد", "李小龙", "Νίκος", "प्रिया", "علی\u200cرضا", "Işık", "Nguyễn", "O’Brien"])(
  "%s can sign up and in",
  async (name) => {
    const session = await createAccount(world, typed(name, "pässwörd \0 🙂"));
    expect(session.name).toBe(name);
    expect(
      await checkPassword(
        world,
        typed(` ${name.toUpperCase()}`, "pässwörd \0 🙂".normalize("NFD")),
      ),
    ).toEqual(session);
    expect((await findPlayer(world.db, session)).passwordHash).toMatch(/^\$argon2id\$/);
  },
);

test.each([
  [7, false],
  [8, true],
  [128, true],
  [129, false],
])("a password of %i characters is accepted: %s", async (length, ok) => {
  expect((await createAccount(world, typed("Ada", "🙂".repeat(length)))).refusal).toBe(
    ok ? undefined : "password-length",
  );
});

test("a taken, look-alike or reserved name is refused, with a free one suggested", async () => {
  const results = await times(4, (n) => createAccount(world, typed("Ada", `password ${n}`)));
  expect(results.filter(({ id }) => id)).toHaveLength(1);
  const other = await addPlayer(world, "Ada2");
  expect(await createAccount(world, typed("Adа"))).toEqual({
    refusal: "name-taken",
    suggestion: "Adа3",
  });
  expect(await renamePlayer(world, other, "A da")).toMatchObject({ refusal: "name-taken" });
  expect(await renamePlayer(world, other, "Соmputer")).toEqual({
    refusal: "name-taken",
    suggestion: "Player2",
  });
  expect(await renamePlayer(world, other, "ADA2")).toMatchObject({ name: "ADA2" });
});

test("a provider's user gets one account, never someone else's", async () => {
  await addPlayer(world, "Ada");
  const identity = { provider: "github", providerId: "7", name: "Ada", address: "here" };
  const sessions = await times(4, () => enterWithProvider(world, identity));
  expect(new Set(sessions.map(({ id }) => id)).size).toBe(1);
  expect(sessions[0].name).toBe("Ada2");
  expect((await enterWithProvider(world, { ...identity, provider: "google" })).name).toBe("Ada3");
  expect(await checkPassword(world, typed("Ada2", ""))).toEqual({ refusal: "wrong-sign-in" });
});

test("a recovery code works once, however it is copied down", async () => {
  const ada = await createAccount(world, typed("Ada"));
  const old = await codeFor(ada);
  const code = await codeFor(ada);
  expect(JSON.stringify((await snapshot(world)).players)).not.toContain(code.slice(0, 5));
  expect(await recoverAccount(world, { ...typed("Ada"), code: old })).toEqual({
    refusal: "wrong-code",
  });
  const sloppy = ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l")} `;
  const results = await times(3, () => recoverAccount(world, { ...typed("ada"), code: sloppy }));
  expect(results.map(({ refusal }) => refusal).sort()).toEqual([
    "wrong-code",
    "wrong-code",
    undefined,
  ]);
  expect(await findPlayer(world.db, ada)).toBeNull();
  expect(await checkPassword(world, typed("Ada"))).toMatchObject({ id: ada.id });
});

test("the reminder comes once, and not to a player with a code", async () => {
  const ada = await createAccount(world, typed("Ada"));
  const bob = await createAccount(world, typed("Bob"));
  await codeFor(bob);
  const reminders = [];
  for (const session of [ada, ada, ada, ada, bob, bob, bob]) {
    reminders.push((await addResult(world, session, true)).remind);
  }
  expect(reminders).toEqual([false, false, true, false, false, false, false]);
});

test("deleting closes up the ranks, even while the player's games are finishing", async () => {
  const ada = await addPlayer(world);
  const bob = await addPlayer(world, "Bob");
  await addResult(world, ada, true);
  await addResult(world, bob, false);
  const games = await times(6, () => addGame(world, ada, 1));
  await times(8, (n) =>
    n % 4 === 2
      ? deletePlayer(world, ada.id)
      : takeTurn(world, ada, { id: games[n % 6].id, seen: 0, move: "1" }),
  );
  expect((await readPage(world.db, "classic")).rows).toMatchObject([{ name: "Bob", rank: 1 }]);
  expect(await snapshot(world)).toMatchObject({
    games: [{ playerId: bob.id }],
    counts: [{ score: 0, players: 1 }],
  });
});

lockTest("a deletion waits for a result that is being stored, and uncounts it", async () => {
  const ada = await addPlayer(world);
  const standing = { leaderboard: "classic", score: 1 };
  const waiting = () => world.db.$queryRaw`
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const { deletion } = await world.db.$transaction(async (tx) => {
    await lockPlayer(tx, ada);
    await tx.standing.create({ data: { ...standing, playerId: ada.id, won: 1, lost: 0 } });
    await changeCounts(tx, [{ ...standing, players: 1 }]);
    const deletion = deletePlayer(world, ada.id);
    await expect.poll(waiting, { timeout: 20_000 }).toHaveLength(1);
    return { deletion };
  });
  await deletion;
  expect((await snapshot(world)).counts).toEqual([]);
});

test("an export has every game, and no secret", async () => {
  const ada = await createAccount(world, typed("Ada"));
  await addResult(world, ada, true);
  const [row] = await world.db.game.findMany({ omit: { id: true } });
  await world.db.game.createMany({ data: Array(1000).fill(row) });
  await addResult(world, await addPlayer(world, "Bob"), true);
  let json = "";
  for await (const piece of exportPlayer(world.db, ada.id)) json += piece;
  expect(JSON.parse(json).games).toHaveLength(1001);
  expect(json).not.toMatch(new RegExp(`argon2|${ada.sessionVersion}|Bob`));
});

test("an admin stays one only while the key does", async () => {
  const ada = await addPlayer(world);
  expect(await enterAdminKey(world, ada, "a wrong key", "here")).toEqual({ refusal: "wrong-key" });
  await enterAdminKey(world, ada, ` ${ADMIN_KEY}\n`, "here");
  const player = await findPlayer(world.db, ada);
  const under = (MARK_ADMIN_KEY) =>
    isAdmin({ ...world, settings: { ...world.settings, MARK_ADMIN_KEY } }, player);
  expect([ADMIN_KEY, "another key altogether", undefined].map(under)).toEqual([true, false, false]);
});

test("a search puts the exact name first, and takes what is typed as text", async () => {
  for (const name of ["Ann", "Joanna", "A_n", "Bob"]) await addPlayer(world, name);
  const find = async (text) => (await searchPlayers(world, text)).items.map(({ name }) => name);
  expect([await find("ANN"), await find("_"), await find("%\0")]).toEqual([
    ["Ann", "Joanna"],
    ["A_n"],
    [],
  ]);
});

test("after a new password, an intruder's session can't rename its way back in, nor their code recover", async () => {
  const stolen = await createAccount(world, typed("Ada"));
  const code = await codeFor(stolen);
  await changePassword(world, stolen, {
    ...typed("Ada"),
    current: "a good password",
  });
  expect(await renamePlayer(world, stolen, "Eve")).toEqual({ refusal: "not-found" });
  expect(await recoverAccount(world, { ...typed("Ada"), code })).toEqual({ refusal: "wrong-code" });
});

test("a session with no version is an error, not a match for any", async () => {
  const { id } = await addPlayer(world);
  await expect(async () => findPlayer(world.db, { id })).rejects.toThrow("undefined");
});

test("a viewer holds no secret", async () => {
  const ada = await createAccount(world, typed("Ada"));
  await codeFor(ada);
  expect(await findViewer(world, ada)).toEqual({
    id: ada.id,
    name: "Ada",
    classIds: [],
    nickname: null,
    kind: "account",
    pupilOf: null,
    isRuleSecret: false,
    hidden: false,
    hasPassword: true,
    provider: null,
    recoveryCodeId: expect.any(String),
    isAdmin: false,
    adminMs: 0,
  });
});

test("a search ignores accents and strokes, and marks the admins", async () => {
  await enterAdminKey(world, await addPlayer(world, "Émile"), ADMIN_KEY, "");
  await addPlayer(world, "Łukasz");
  expect((await searchPlayers(world, "emile")).items).toMatchObject([
    { name: "Émile", isAdmin: true },
  ]);
  expect((await searchPlayers(world, "luk")).items).toMatchObject([
    { name: "Łukasz", isAdmin: false },
  ]);
  expect((await searchPlayers(world, "x".repeat(9000))).items).toEqual([]);
});

test("a sign-up sent again signs in, for an hour, and strangers' tries don't lock its owner out", async () => {
  const ada = await createAccount(world, typed("Ada"));
  expect(await createAccount(world, typed("ada"))).toEqual(ada);
  for (let n = 0; n < 11; n++) {
    expect(await createAccount(world, typed("Ada", "another password"))).toMatchObject({
      refusal: "name-taken",
    });
  }
  expect(await checkPassword(world, typed("Ada"))).toEqual(ada);
  world.time = new Date(world.time.getTime() + 3_600_001);
  expect(await createAccount(world, typed("Ada"))).toMatchObject({ refusal: "name-taken" });
});

test("Armenian names stored under either spelling's key still sign in", async () => {
  const reformed = await createAccount(world, typed("Old"));
  const classical = await createAccount(world, typed("Արևիկ"));
  expect(await checkPassword(world, typed("ԱՐԵՎԻԿ"))).toEqual(classical);
  await world.db.player.update({ where: { id: reformed.id }, data: { nameKey: "արեվիկ" } });
  expect(await checkPassword(world, typed("Արեվիկ"))).toEqual(reformed);
  expect(await checkPassword(world, typed("Արևիկ"))).toEqual(classical);
});

test("every way of signing in counts as proof, and a provider proves only its own player", async () => {
  const identity = { provider: "github", providerId: "7", name: "Bob", address: "" };
  const ada = await createAccount(world, typed("Ada"));
  const sessions = [
    ada,
    await checkPassword(world, typed("Ada")),
    await enterWithProvider(world, identity),
    await enterWithProvider(world, identity),
    await recoverAccount(world, { ...typed("Ada"), code: await codeFor(ada) }),
  ];
  const proved = () => sessions.filter((session) => provedContext(world, session));
  expect(proved()).toEqual(sessions);
  world.time = new Date(world.time.getTime() + 300_000);
  expect(proved()).toEqual([]);
  expect(await proveByProvider(world, sessions[4], identity)).toEqual({ refusal: "other-player" });
  expect(provedContext(world, await proveByProvider(world, sessions[2], identity))).toBe(world);
});

test.each(
  Object.entries({
    "signing out everywhere": (ada) => revokeSessions(world, ada),
    "a new password": (ada) =>
      changePassword(world, ada, { ...typed(), current: "a good password" }),
    "a reset": (ada) => resetPassword(world, ada.id, "a good password"),
    "a recovery": (_, code) => recoverAccount(world, { ...typed("Ada"), code }),
  }),
)("%s ends the recovery code and the admin's rights", async (_, end) => {
  const ada = await createAccount(world, typed("Ada"));
  await enterAdminKey(world, ada, ADMIN_KEY, "");
  const session = await end(ada, await codeFor(ada));
  expect(await findViewer(world, session)).toMatchObject({ isAdmin: false, recoveryCodeId: null });
});

test("an admin can lock the page again", async () => {
  const ada = await addPlayer(world);
  await enterAdminKey(world, ada, ADMIN_KEY, "");
  await lockAdmin(world, ada);
  expect(await findViewer(world, ada)).toMatchObject({ isAdmin: false });
});
