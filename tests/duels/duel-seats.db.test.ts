import { beforeEach, expect, test, vi } from "vitest";
import { recover, signIn, signUp } from "@/app/_features/account/sign-in/actions";
import { enterByCard } from "@/app/_features/classes/joining/actions";
import { signOut } from "@/app/_shell/sign-out";
import { createGuest } from "@/lib/server/account/guests";
import { setNickname } from "@/lib/server/account/nickname";
import { createRecoveryCode } from "@/lib/server/account/recovery";
import { createAccount } from "@/lib/server/account/sign-in";
import { findViewer } from "@/lib/server/account/viewer";
import { authConfig } from "@/lib/server/auth/config";
import { readSession, startSession } from "@/lib/server/auth/session";
import { deletePlayer } from "@/lib/server/delete-player";
import { acceptDuel, createDuel } from "@/lib/server/duels/invitations";
import { openDuels } from "@/lib/server/duels/lists";
import { actInDuel } from "@/lib/server/duels/play";
import { settleGuestDuels } from "@/lib/server/duels/seats";
import { findDuel, findOwnDuel } from "@/lib/server/duels/store";
import { readProgress } from "@/lib/server/progress/progress";
import { jar } from "../support/request";
import {
  addClass,
  addDuel,
  addPlayer,
  addPupil,
  cardOf,
  lockTest,
  setUpWorld,
  snapshot,
} from "../support/world";

const world = setUpWorld();

vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("next/cache", () => ({ refresh: vi.fn() }));
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

const BOB = { name: "Bob", password: "a good password", address: "" };
const addGuest = () => createGuest(world, { address: "" });
const own = (who, token) => findOwnDuel(world.db, who, token, world.time);
const turn = (who, token, move) =>
  actInDuel(world, who, token, { kind: "turn", number: 1, seen: 0, move });

let ada;
let bob;
let guest;
let playing;
let invited;
beforeEach(async () => {
  jar.clear();
  ada = await addPlayer(world);
  bob = await createAccount(world, BOB);
  guest = await addGuest();
  playing = await addDuel(world, ada, guest);
  invited = await createDuel(world, guest, "classic");
  await startSession(guest);
});

/** Sends a form, whose action must end in a redirect. */
async function submit(action, fields = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  await expect(action(null, form)).rejects.toThrow("NEXT_REDIRECT");
}

test.each([
  ["a password", () => submit(signIn, BOB)],
  [
    "a recovery code",
    async () => {
      const { code } = await createRecoveryCode(world, bob);
      await submit(recover, { ...BOB, code });
      bob = await readSession();
    },
  ],
  [
    "a provider",
    async () => {
      const data = { provider: "github", providerId: "7" };
      await world.db.player.update({ where: { id: bob.id }, data });
      const account = { type: "oauth", provider: "github", providerAccountId: "7" };
      await (await authConfig()).callbacks.signIn({ user: {}, account });
    },
  ],
  [
    "next-auth's own endpoint",
    async () => {
      const [{ options }] = (await authConfig()).providers;
      await options.authorize(BOB, new Request("http://localhost/"));
    },
  ],
])("a guest's seats and invitations follow a sign-in by %s", async (_, enter) => {
  const before = await own(ada, playing);
  await enter();
  expect(await own(ada, playing)).toEqual({ ...before, other: "Bob", version: before.version + 1 });
  expect(await own(guest, playing)).toBeNull();
  expect((await turn(bob, playing, "1")).own.duel.games).toMatchObject([{ moves: "1" }]);
  expect(await findDuel(world, invited)).toMatchObject({ kind: "invitation", host: "Bob" });
  expect(await acceptDuel(world, ada, invited)).toBeNull();
});

test.each([
  ["signs out", () => submit(signOut)],
  [
    "gives way to a pupil with a card",
    async () => {
      await addClass(world, ada);
      await submit(enterByCard, { code: await cardOf(world, await addPupil(world, "Amy")) });
    },
  ],
  [
    "is in a class, and gives way to an account",
    async () => {
      await addClass(world, ada, { Amy: guest });
      await submit(signIn, BOB);
    },
  ],
])("when a guest %s, their duel ends with no winner and their invitation goes", async (_, go) => {
  const before = await own(ada, playing);
  await go();
  const after = await own(ada, playing);
  expect(after).toEqual({
    ...before,
    version: before.version + 1,
    duel: { ...before.duel, left: "friend", calledOff: true },
  });
  expect((await turn(ada, playing, "resign")).refusal).toBe("duel-over");
  expect(await actInDuel(world, ada, playing, { kind: "leave" })).toEqual({ own: after });
  expect(await openDuels(world.db, ada.id, world.time)).toEqual([]);
  expect(await findDuel(world, playing, bob.id)).toEqual({ kind: "ended" });
  expect(await findDuel(world, invited)).toBeNull();
  for (const { id } of [ada, guest]) {
    const { totals } = await readProgress(world.db, id, "2027-03-10");
    expect(totals.duel).toEqual({ won: 0, lost: 0 });
  }
  await deletePlayer(world, guest.id);
  expect((await own(ada, playing)).duel).toEqual(after.duel);
});

test("an account never gets both seats: that duel ends, and the others follow", async () => {
  const againstBob = [await addDuel(world, bob, guest), await addDuel(world, guest, bob)];
  await submit(signIn, BOB);
  expect(await Promise.all([...againstBob, playing].map((token) => own(bob, token)))).toMatchObject(
    [
      { role: "host", other: guest.name, duel: { left: "friend", games: [{ winner: null }] } },
      { role: "friend", other: guest.name, duel: { left: "host", games: [{ winner: null }] } },
      { role: "friend", other: "Ada", duel: { left: null } },
    ],
  );
});

test("signing out keeps the results and endings there were, and drops a request for a rematch", async () => {
  await turn(guest, playing, "resign");
  await actInDuel(world, ada, playing, { kind: "rematch", number: 1 });
  const left = await addDuel(world, ada, guest);
  const { own: ended } = await actInDuel(world, ada, left, { kind: "leave" });
  await submit(signOut);
  expect(await own(ada, left)).toEqual(ended);
  expect((await own(ada, playing)).duel).toMatchObject({
    left: "friend",
    rematch: null,
    games: [{ winner: "host" }],
  });
});

test.each([
  ["a guest signs up", () => submit(signUp, { ...BOB, name: "Cleo" })],
  [
    "a guest who has become a pupil signs out with their old cookie",
    async () => {
      const pupilOfId = await addClass(world, ada, { Amy: guest });
      await world.db.player.update({
        where: { id: guest.id },
        data: { pupilOfId, card: "KMX347CDF9HJ" },
      });
      await submit(signOut);
    },
  ],
  [
    "a revoked guest's cookie signs in or out",
    async () => {
      for (const action of [signIn, signOut]) {
        jar.clear();
        await startSession({ ...guest, sessionVersion: "revoked" });
        await submit(action, BOB);
      }
    },
  ],
  [
    "an account signs in as another, or out",
    async () => {
      for (const action of [signIn, signOut]) {
        jar.clear();
        await startSession(ada);
        await submit(action, BOB);
      }
    },
  ],
])("no duel changes when %s", async (_, happen) => {
  const { duels } = await snapshot(world);
  await happen();
  expect((await snapshot(world)).duels).toEqual(duels);
});

lockTest(
  "two guests who sign in to one account at once, in mid-move, never hold both seats",
  async () => {
    for (let round = 0; round < 10; round++) {
      const host = await addGuest();
      const friend = await addGuest();
      const tokens = [await addDuel(world, host, friend), await addDuel(world, friend, host)];
      await Promise.all([
        settleGuestDuels(world.db, host, bob),
        turn(friend, tokens[0], "1"),
        settleGuestDuels(world.db, friend, bob),
      ]);
      for (const token of tokens) {
        const { other, duel } = await own(bob, token);
        expect([other === "Bob", duel.calledOff]).toEqual([false, true]);
      }
    }
  },
);

test("a guest's nickname is seen in their duels and invitations, and is not their name", async () => {
  expect(await setNickname(world, guest, "  Speedy  Sam ")).toBeNull();
  expect((await own(ada, playing)).other).toBe("Speedy Sam");
  expect((await findDuel(world, invited)).host).toBe("Speedy Sam");
  expect((await findViewer(world, guest)).name).toMatch(/^Guest \d+$/);
  await setNickname(world, guest, " ");
  expect((await own(ada, playing)).other).toMatch(/^Guest \d+$/);
});

test.each([
  ["x".repeat(25), "name-length"],
  ["<b>", "name-characters"],
  ["Computer", "name-taken"],
  ["ADA", "name-taken"],
  ["Аda", "name-taken"],
  ["Admin", "name-unacceptable"],
])("the nickname %j is refused, and the old one stays", async (typed, refusal) => {
  await setNickname(world, guest, "Sam");
  expect(await setNickname(world, guest, typed)).toEqual({ refusal });
  expect((await own(ada, playing)).other).toBe("Sam");
});

test("an account has no nickname, even one that it had as a guest", async () => {
  await setNickname(world, guest, "Sam");
  await startSession(guest);
  const form = new FormData();
  form.set("name", "Samantha");
  form.set("password", "a good password");
  await expect(signUp(null, form)).rejects.toThrow("NEXT_REDIRECT");
  await setNickname(world, await readSession(), "Sam again");
  expect((await own(ada, playing)).other).toBe("Samantha");
  expect(await world.db.player.count({ where: { nickname: { not: null } } })).toBe(0);
});
