import { randomUUID } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { formatCard } from "@/lib/classes/card";
import { range } from "@/lib/range";
import { createAccount } from "@/lib/server/account/sign-in";
import { findViewer } from "@/lib/server/account/viewer";
import { findCardHolder, findOwnCard, listCards, replaceCard } from "@/lib/server/classes/cards";
import { countClassLosses, countGamesLost, deleteClass } from "@/lib/server/classes/deleting";
import { endMembership, listNames, removeMember, renameMember } from "@/lib/server/classes/members";
import { addPupils } from "@/lib/server/classes/pupils";
import { countUnused, keepForAYear, listUnused } from "@/lib/server/classes/unused";
import { readClassView } from "@/lib/server/classes/views";
import { createDuel } from "@/lib/server/duels/invitations";
import { findDuel } from "@/lib/server/duels/store";
import { readPage } from "@/lib/server/scores/leaderboard";
import {
  addClass,
  addDuel,
  addPlayer,
  addPupil,
  addResult,
  addSprint,
  asMember,
  asTeacher,
  cardOf,
  join,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const waitDays = (days) => (world.time = new Date(world.time.getTime() + days * 86_400_000));
const names = () => listNames(world.db, teaching);
const SOFIA = 1;

let teacher;
let teaching;
let sofia;
beforeEach(async () => {
  teacher = await addPlayer(world);
  await addClass(world, teacher);
  teaching = await asTeacher(world, teacher);
  sofia = await addPupil(world, "Sofía");
});

test("a try whose reply was lost finds the same pupil, for ten minutes and under the same name alone", async () => {
  const ticket = randomUUID();
  const [chidi, again] = await times(2, () => addPupil(world, "Chidi", 1, { ticket }));
  expect(again).toEqual(chidi);
  expect((await addPupil(world, "Dana", 1, { ticket })).id).not.toBe(chidi.id);
  expect(await addPupil(world, "Chidi", 1, { ticket: randomUUID() })).toEqual({
    refusal: "name-in-class",
  });
  expect(await addPupil(world, "Sofía", 1, { ticket })).toEqual({ refusal: "name-in-class" });
  waitDays(1 / 144);
  expect(await addPupil(world, "Chidi", 1, { ticket })).toEqual({ refusal: "name-in-class" });
});

test("a list adds each new name once, however often it is sent, and the word filter has no say", async () => {
  expect(await addPupil(world, "Admin")).toEqual({ refusal: "name-unacceptable" });
  const list = " Chidi \r\n\r\nSOFÍA\nAdmin\n";
  const replies = await times(3, () => addPupils(world, teaching, list));
  expect(replies.map(({ closedJoining }) => closedJoining).sort()).toEqual([false, false, true]);
  expect(await names()).toEqual(["Sofía", "Chidi", "Admin"]);
  expect(await renameMember(world, teaching, SOFIA, "Computer")).toBeNull();
  expect(new Set((await listCards(world, teaching)).map(({ code }) => code)).size).toBe(3);
});

test.each([
  ["Bea\nCy\nbea", { refusal: "name-repeated", subject: "bea" }],
  [`Bea\n${"x".repeat(25)}`, { refusal: "name-length", subject: "x".repeat(25) }],
  [
    range(2, 201)
      .map((n) => `Pupil ${n}`)
      .join("\n"),
    { refusal: "class-full", subject: "Pupil 201" },
  ],
  ["x\n".repeat(501), { refusal: "list-too-long" }],
])("a list with a fault adds nobody, and names it (%#)", async (list, refusal) => {
  expect(await addPupils(world, teaching, list)).toEqual(refusal);
  expect(await names()).toEqual(["Sofía"]);
});

test("a card works again and again, however it is typed, and under a new secret", async () => {
  const code = await cardOf(world, sofia);
  world.settings = { ...world.settings, AUTH_SECRET: "quite another secret" };
  const typings = [
    code,
    formatCard(code).toLowerCase(),
    ` ${[...code].join(" ")} `,
    `https://mark.test/join#${code}`,
  ];
  for (const typed of typings) {
    expect(await findCardHolder(world, typed, "")).toEqual({
      session: sofia,
      classId: 1,
      className: "7B",
    });
  }
  for (const typed of ["", code.slice(1), "%"]) {
    expect(await findCardHolder(world, typed, "")).toEqual({ refusal: "wrong-card" });
  }
  expect(await findOwnCard(world.db, sofia.id)).toMatchObject({ name: "Sofía", code });
});

test("a new card ends the old one and signs its devices out, and the games stay", async () => {
  await addResult(world, sofia, true);
  const old = await cardOf(world, sofia);
  await replaceCard(world, teaching, SOFIA);
  expect(await findCardHolder(world, old, "")).toEqual({ refusal: "wrong-card" });
  expect(await findViewer(world, sofia)).toBeNull();
  const { session } = await findCardHolder(world, await cardOf(world, sofia), "");
  expect(await findViewer(world, session)).toMatchObject({
    id: sofia.id,
    name: "Sofía",
    kind: "pupil",
  });
  expect(await world.db.game.count({ where: { playerId: sofia.id } })).toBe(1);
});

test("an account has no card, so no teacher can sign in as it", async () => {
  const bob = await addPlayer(world, "Bob");
  await join(world, bob, 1, "Bobby");
  expect(await replaceCard(world, teaching, 2)).toEqual({ refusal: "not-found" });
  expect(await listCards(world, teaching)).toMatchObject([{ name: "Sofía" }]);
  expect(await findOwnCard(world.db, bob.id)).toBeNull();
});

test("a pupil is on no public board, can't leave, and gives an account nothing", async () => {
  await addResult(world, sofia, true);
  expect((await readPage(world.db, "classic")).rows).toEqual([]);
  expect(await endMembership(world, await asMember(world, sofia))).toEqual({ refusal: "pupil" });
  const account = await createAccount(world, {
    name: "Sofia",
    password: "a good password",
    address: "",
    current: sofia,
  });
  expect(account.id).not.toBe(sofia.id);
  expect(await findViewer(world, sofia)).toMatchObject({ kind: "pupil" });
  expect((await readPage(world.db, "classic")).rows).toEqual([]);
});

test("only the class sees a pupil's name in a duel, or on its invitation", async () => {
  const chidi = await addPupil(world, "Chidi");
  await addClass(world, teacher);
  const outsiders = [await addPlayer(world, "Bob"), await addPupil(world, "Dana", 2)];
  const invitation = await createDuel(world, sofia, "classic");
  const seenBy = async (viewer) => {
    const offer = await findDuel(world, invitation, viewer?.id);
    if (!viewer) return [offer.host];
    const duel = await findDuel(world, await addDuel(world, sofia, viewer), viewer.id);
    return [offer.host, duel.other];
  };
  for (const viewer of [chidi, teacher]) expect(await seenBy(viewer)).toEqual(["Sofía", "Sofía"]);
  for (const viewer of [null, ...outsiders]) {
    for (const name of await seenBy(viewer)) expect(name).toMatch(/^Guest \d+$/);
  }
});

test("a pupil is sent names and scores, and no player's id or outside figures", async () => {
  const bob = await addPlayer(world, "Bob");
  await addResult(world, bob, true);
  await join(world, bob, 1, "Bobby");
  await addResult(world, sofia, false);
  const rights = { teacher: null, member: await asMember(world, sofia) };
  const view = await readClassView(world, rights, { leaderboard: "classic" }, { activities: {} });
  expect(view.leaderboard.rows).toStrictEqual([
    { rank: 1, name: "Bobby", score: 1, isOwn: false },
    { rank: 2, name: "Sofía", score: 0, isOwn: true },
  ]);
  expect(JSON.stringify(view)).not.toMatch(/playerId|"Bob"|Guest/);
});

test.each([
  [
    "removing both",
    async () => [await removeMember(world, teaching, 1), await removeMember(world, teaching, 2)],
  ],
  ["deleting the class", () => deleteClass(world, teaching)],
])("%s deletes a pupil with their games, and an account keeps its own", async (_, remove) => {
  const bob = await addPlayer(world, "Bob");
  await join(world, bob, 1, "Bobby");
  for (const player of [sofia, bob]) await addResult(world, player, true);
  await addSprint(world, sofia, 4);
  const duel = await addDuel(world, sofia, bob);
  expect(await countClassLosses(world.db, teaching)).toEqual({ pupils: 1, others: 1 });
  expect(await countGamesLost(world.db, teaching)).toBe(1);
  await remove();
  expect(await snapshot(world)).toMatchObject({
    players: [{ id: teacher.id }, { id: bob.id }],
    games: [{ playerId: bob.id }],
    standings: [{ playerId: bob.id }],
    sprints: [],
    members: [],
  });
  expect(await findDuel(world, duel, bob.id)).toMatchObject({ other: null });
});

test("a class asks after a year in which nobody played, and not again for a year once it is kept", async () => {
  const asks = async () => [await listUnused(world, [1]), await countUnused(world)];
  waitDays(100);
  await addResult(world, sofia, true);
  waitDays(364);
  expect(await asks()).toEqual([[], 0]);
  waitDays(1);
  expect(await asks()).toEqual([[1], 1]);
  await keepForAYear(world, teaching);
  waitDays(364);
  expect(await asks()).toEqual([[], 0]);
  waitDays(1);
  expect(await asks()).toEqual([[1], 1]);
});
