import { expect, onTestFinished, test, vi } from "vitest";
import { refuse } from "@/lib/refusal";
import { enterAdminKey, resetPassword } from "@/lib/server/account/admin";
import { withDeviceToken } from "@/lib/server/account/devices";
import { createGuest } from "@/lib/server/account/guests";
import { changePassword } from "@/lib/server/account/manage";
import { proveByPassword } from "@/lib/server/account/proof";
import { createRecoveryCode, recoverAccount } from "@/lib/server/account/recovery";
import { checkPassword, createAccount, enterWithProvider } from "@/lib/server/account/sign-in";
import { networkOf } from "@/lib/server/auth/request";
import { findCardHolder } from "@/lib/server/classes/cards";
import { limitGuess } from "@/lib/server/limits";
import { startGame } from "@/lib/server/ranked/start";
import {
  addClass,
  addPlayer,
  addPupil,
  ADMIN_KEY,
  cardOf,
  setUpWorld,
  times,
} from "../support/world";

const world = setUpWorld();
const ADA = { name: "Ada", password: "a good password", address: "192.0.2.1" };
const later = (minutes) => (world.time = new Date(world.time.getTime() + minutes * 60_000));

/** Makes wrong guesses, 20 at once, and counts those that were looked at. */
async function guessWrongly(count, vary = () => ({})) {
  let checked = 0;
  const check = async () => {
    checked++;
    return refuse("wrong-sign-in");
  };
  for (let done = 0; done < count; done += 20) {
    await times(Math.min(20, count - done), (n) =>
      limitGuess(
        world,
        { secret: "password", who: "ada", address: ADA.address, ...vary(done + n) },
        check,
      ),
    );
  }
  return checked;
}

test("10 wrong passwords in 15 minutes per name and address, and the refusal says how long", async () => {
  await createAccount(world, ADA);
  expect(await guessWrongly(120)).toBe(10);
  later(5);
  expect(await checkPassword(world, { ...ADA, name: " ADA" })).toEqual({
    refusal: "too-many",
    waitSeconds: 600,
  });
  expect(await checkPassword(world, { ...ADA, address: "elsewhere" })).toMatchObject({
    name: "Ada",
  });
  later(10);
  expect(await checkPassword(world, ADA)).toMatchObject({ name: "Ada" });
});

test("right passwords don't count", async () => {
  await createAccount(world, ADA);
  for (let n = 0; n < 12; n++) {
    expect(await checkPassword(world, ADA)).toMatchObject({ name: "Ada" });
  }
  expect(await guessWrongly(20)).toBe(10);
});

test("a fault is nobody's wrong guess", async () => {
  const guess = { secret: "password", who: "ada", address: ADA.address };
  for (let n = 0; n < 12; n++) {
    await expect(limitGuess(world, guess, () => Promise.reject(new Error("down")))).rejects.toThrow(
      "down",
    );
  }
  expect(await guessWrongly(20)).toBe(10);
});

test("a refund that fails is logged, and doesn't fail the work that was done", async () => {
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => log.mockRestore());
  const down = () => Promise.reject(new Error("down"));
  const db = new Proxy(world.db, {
    get: (real, key) => (key === "$queryRaw" ? down : real[key].bind(real)),
  });
  const guess = { secret: "recovery-code", who: "ada", address: ADA.address };
  expect(await limitGuess({ ...world, db }, guess, async () => "recovered")).toBe("recovered");
  expect(log.mock.calls.join()).toContain("down");
});

test("100 an hour per name; the owner can still change it, recover, or be let in by an admin", async () => {
  const ada = await createAccount(world, ADA);

  expect(await guessWrongly(120, (n) => ({ address: `address ${n}` }))).toBe(100);
  expect(await checkPassword(world, ADA)).toEqual({ refusal: "too-many", waitSeconds: 3600 });
  const changed = await changePassword(world, ada, { ...ADA, current: ADA.password });
  expect(changed).toMatchObject({ id: ada.id });
  const { code } = await createRecoveryCode(world, changed);
  expect(await recoverAccount(world, { ...ADA, code })).toMatchObject({ id: ada.id });
  await resetPassword(world, ada.id, ADA.password);
  expect(await checkPassword(world, ADA)).toMatchObject({ id: ada.id });
});

test("300 in 15 minutes per address, whatever the name", async () => {
  expect(await guessWrongly(320, (n) => ({ who: `name ${n}` }))).toBe(300);
});

test.each([
  ["ten at her name from the school", 20, () => ({})],
  ["a hundred at her name from anywhere", 120, (n) => ({ address: `address ${n}` })],
  ["three hundred at any name from the school", 320, (n) => ({ who: `name ${n}` })],
])("a browser that has signed in before gets in after %s", async (_, count, vary) => {
  const ada = await createAccount(world, ADA);
  const { code } = await createRecoveryCode(world, ada);
  const own = withDeviceToken(world, [], ada);
  const others = withDeviceToken(world, [], await addPlayer(world, "Bob"));
  const forged = [`0${own[0].slice(1, 16)}0${own[0].slice(17, -1)}!`, "", "é".repeat(38)];
  for (const secret of ["password", "recovery-code", "current-password"]) {
    await guessWrongly(count, (n) => ({ secret, ...vary(n) }));
  }
  expect(await proveByPassword(world, ada, ADA)).toMatchObject({ id: ada.id });
  for (const enter of [checkPassword, recoverAccount]) {
    const stranger = { ...ADA, code, deviceTokens: [...others, ...forged] };
    expect(await enter(world, stranger)).toMatchObject({ refusal: "too-many" });
    expect(await enter(world, { ...ADA, code, deviceTokens: own })).toMatchObject({ id: ada.id });
  }
});

test("such a browser has ten guesses, which no other loses, and all of them have 400 an hour", async () => {
  expect(await guessWrongly(20, () => ({ browser: "the laptop" }))).toBe(10);
  expect(await guessWrongly(20)).toBe(10);
  expect(await guessWrongly(400, (n) => ({ browser: `browser ${n}` }))).toBe(390);
});

test("strangers' guesses at the admin key don't keep out someone who has entered it before", async () => {
  const enter = (session) => enterAdminKey(world, session, ADMIN_KEY, ADA.address);
  const admin = await enter({ ...(await addPlayer(world)), signInId: "the laptop" });
  await guessWrongly(300, (n) => ({ secret: "admin-key", who: 100 + n }));
  const stranger = { ...(await addPlayer(world, "Bob")), signInId: "a phone" };
  expect([await enter(admin), await enter(stranger)]).toMatchObject([
    admin,
    { refusal: "too-many" },
  ]);
});

test("a shared computer keeps one token for each of its last ten accounts, and a sign-in makes only one", () => {
  const renewed = () => withDeviceToken(world, [], { id: 1, signInId: "a copied cookie's" });
  expect(renewed()).toEqual(renewed());
  let tokens = [];
  for (const id of [1, 2, 1]) tokens = withDeviceToken(world, tokens, { id });
  expect([tokens.length, withDeviceToken(world, tokens, { id: 1 })]).toEqual([2, tokens]);
  for (let id = 3; id < 20; id++) tokens = withDeviceToken(world, tokens, { id });
  expect(tokens).toHaveLength(10);
});

test("an address is told about five wrong cards a second, and is let in as soon as it stops", async () => {
  await addClass(world, await addPlayer(world));
  const card = await cardOf(world, await addPupil(world, "Amir"));
  const send = async (count, code, address = ADA.address) => {
    const replies = await times(count, () => findCardHolder(world, code, address));
    return replies.filter(({ refusal }) => refusal !== "too-many").length;
  };
  expect([await send(19, "wrong"), await send(200, card)]).toEqual([19, 200]);
  expect(await send(50, "wrong")).toBe(1);
  for (let second = 0; second < 3; second++) {
    later(1 / 60);
    expect(await send(50, "wrong")).toBe(5);
  }
  // A guesser who hits on a right card in mid-flood must not be able to tell.
  expect([await send(1, card), await send(1, card, "another school")]).toEqual([0, 1]);
  later(0.2 / 60);
  expect(await send(200, card)).toBe(200);
});

test("each kind of secret is counted apart", async () => {
  for (const secret of ["password", "recovery-code", "admin-key"]) {
    expect(await guessWrongly(20, () => ({ secret }))).toBe(10);
  }
});

test("no name or address is stored in the clear, and old counts are cleared", async () => {
  await guessWrongly(1, () => ({ who: "a name" }));
  expect(JSON.stringify(await world.db.attempt.findMany())).not.toMatch(/192\.0|a name/);
  later(61);
  await guessWrongly(1, () => ({ who: "bob", address: "elsewhere" }));
  expect(await world.db.attempt.count()).toBe(3);
});

test("1,000 new accounts and guests an hour per address, and a guest can still sign up", async () => {
  const { address } = ADA;
  const join = (n) =>
    enterWithProvider(world, { provider: "github", providerId: `${n}`, name: `P${n}`, address });
  const guest = await createGuest(world, { address });
  await world.db.attempt.updateMany({ data: { count: 971 } });
  for (let batch = 0; batch < 2; batch++) {
    await times(20, (n) => (n % 2 ? createGuest(world, { address }) : join(20 * batch + n)));
  }
  expect(await world.db.player.count()).toBe(30);
  expect(await createAccount(world, ADA)).toEqual({ refusal: "too-many", waitSeconds: 3600 });
  expect(await join(0)).toMatchObject({ name: "P0" });
  expect(await createAccount(world, { ...ADA, current: guest })).toMatchObject({ id: guest.id });
});

test("120 new games a minute per player", async () => {
  const ada = await addPlayer(world);
  for (let n = 0; n < 120; n++) {
    expect(await startGame(world, ada, { mode: "classic" })).toMatchObject({ id: n + 1 });
    await world.db.game.deleteMany();
  }
  expect(await startGame(world, ada, { mode: "classic" })).toEqual({
    refusal: "too-many",
    waitSeconds: 60,
  });
  later(1);
  expect(await startGame(world, ada, { mode: "classic" })).toMatchObject({ id: 121 });
});

test.each([
  ["made up, 192.0.2.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["192.0.2.1:4000", "192.0.2.1"],
  ["[2001:db8:0:1::5]:4000", "8193:3512:0:1"],
  ["2001:db8:0:1:aaaa::1", "8193:3512:0:1"],
  ["", "unknown"],
])("%j counts as %s", (header, network) => expect(networkOf(header)).toBe(network));
