import { text } from "node:stream/consumers";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createGuest } from "@/lib/server/account/guests";
import { createAccount } from "@/lib/server/account/sign-in";
import { deletePlayer } from "@/lib/server/delete-player";
import { acceptDuel, createDuel, withdrawDuel } from "@/lib/server/duels/invitations";
import { finishedDuels, openDuels } from "@/lib/server/duels/lists";
import { actInDuel } from "@/lib/server/duels/play";
import { findDuel, findOwnDuel } from "@/lib/server/duels/store";
import { exportPlayer } from "@/lib/server/export";
import { readProgress } from "@/lib/server/progress/progress";
import { addDuel, addPlayer, setUpWorld, snapshot, times } from "../support/world";

const world = setUpWorld();
let ada;
let bob;
let cleo;
beforeEach(async () => {
  [ada, bob, cleo] = [
    await addPlayer(world),
    await addPlayer(world, "Bob"),
    await addPlayer(world, "Cleo"),
  ];
});

const turn = (who, token, seen, move) =>
  actInDuel(world, who, token, { kind: "turn", number: 1, seen, move });
const own = (who, token) => findOwnDuel(world.db, who, token, world.time);
const listed = async ({ id }, open = true) =>
  (open
    ? await openDuels(world.db, id, world.time)
    : (await finishedDuels(world.db, id, world.time)).items
  ).length;

test("opening the link takes no seat, and the inviter never holds both", async () => {
  const token = await createDuel(world, ada, "reverse");
  const before = await snapshot(world);
  expect(token).toMatch(/^[\w-]{22}$/);
  expect(await findDuel(world, token)).toEqual({
    kind: "invitation",
    host: "Ada",
    offer: "reverse",
  });
  expect(await acceptDuel(world, ada, token)).toBeNull();
  expect(await snapshot(world)).toEqual(before);
});

test("of two who accept at once, one is seated; the other can't move, and sees nothing", async () => {
  const token = await createDuel(world, ada, "classic");
  const answers = await Promise.all([bob, cleo].map((who) => acceptDuel(world, who, token)));
  expect(answers.filter(Boolean)).toEqual([{ refusal: "duel-taken" }]);
  const third = answers[0] ? bob : cleo;
  expect([await findDuel(world, token, third.id), await own(third, token)]).toEqual([
    { kind: "taken" },
    null,
  ]);
  expect(await turn(third, token, 0, "first")).toEqual({ refusal: "not-found" });
  expect(await turn({ ...ada, sessionVersion: "revoked" }, token, 0, "resign")).toEqual({
    refusal: "signed-out",
  });
});

test("a guest who signs up has the same seat and position", async () => {
  const current = await createGuest(world, { address: "" });
  const token = await addDuel(world, ada, current);
  const { own: before } = await turn(current, token, 0, "1");
  const dan = await createAccount(world, {
    name: "Dan",
    password: "a good password",
    address: "",
    current,
  });
  expect(await own(dan, token)).toEqual(before);
  expect((await own(ada, token)).other).toBe("Dan");
});

test("a move out of turn, twice or from a stale tab changes nothing, and is shown the truth", async () => {
  const token = await addDuel(world, ada, bob);
  expect((await turn(ada, token, 0, "1")).refusal).toBe("not-your-turn");
  const replies = await times(10, (n) => turn(bob, token, 0, n % 2 ? "1" : "d"));
  expect(replies.filter(({ refusal }) => !refusal)).toHaveLength(1);
  const truth = await own(bob, token);
  expect([truth.duel.games[0].moves.length, replies.map((reply) => reply.own)]).toEqual([
    1,
    Array(10).fill(truth),
  ]);
});

test("a move and a resignation that cross make one result, and two rematches one game", async () => {
  for (let round = 0; round < 5; round++) {
    const token = await addDuel(world, ada, bob);
    const crossing = [() => turn(bob, token, 0, "1"), () => turn(ada, token, 0, "resign")];
    await times(2, (n) => crossing[(n + round) % 2]());
    const hers = await own(ada, token);
    const his = await own(bob, token);
    expect(hers.duel).toEqual(his.duel);
    expect(hers.duel.games).toMatchObject([{ winner: "friend", resigned: true }]);
    await times(4, (n) =>
      actInDuel(world, n % 2 ? ada : bob, token, { kind: "rematch", number: 1 }),
    );
    expect((await own(ada, token)).duel).toMatchObject({ games: { length: 2 }, rematch: null });
  }
});

test("twenty are open at most; leaving, withdrawing and a week's wait each make room", async () => {
  const played = await addDuel(world, ada, bob);
  const invited = await createDuel(world, ada, "classic");
  const made = await times(22, () => createDuel(world, ada, "classic"));
  expect(made.filter(({ refusal }) => refusal === "too-many-duels")).toHaveLength(4);
  expect(await acceptDuel(world, ada, await createDuel(world, bob, "classic"))).toEqual({
    refusal: "too-many-duels",
  });
  await actInDuel(world, ada, played, { kind: "leave" });
  expect([
    await withdrawDuel(world, bob.id, invited),
    await withdrawDuel(world, ada.id, played),
    await withdrawDuel(world, ada.id, invited),
  ]).toEqual([{ refusal: "duel-taken" }, { refusal: "duel-taken" }, null]);
  expect([await listed(ada), await listed(ada, false)]).toEqual([18, 1]);
  world.time = new Date(world.time.getTime() + 7 * 86_400_000);
  expect([
    await listed(ada),
    await acceptDuel(
      world,
      bob,
      made.find((token) => !token.refusal),
    ),
  ]).toEqual([0, { refusal: "not-found" }]);
  await times(2, () => createDuel(world, cleo, "classic"));
  expect(await world.db.duel.count()).toBe(3);
});

test("when one player is deleted the other keeps the games, and when both are, nothing stays", async () => {
  const token = await addDuel(world, ada, bob);
  const invited = await createDuel(world, ada, "classic");
  const { own: before } = await turn(bob, token, 0, "1");
  await deletePlayer(world, ada.id);
  const after = await own(bob, token);
  expect(after).toMatchObject({
    other: null,
    version: before.version + 1,
    duel: { left: "host", games: [{ moves: "1", winner: "friend" }] },
  });
  expect([await listed(bob), await listed(bob, false), await findDuel(world, invited)]).toEqual([
    0,
    1,
    null,
  ]);
  const json = await text(exportPlayer(world.db, bob.id));
  expect(JSON.parse(json).duels).toMatchObject([
    { role: "friend", other: null, games: [{ moves: "1" }] },
  ]);
  expect(json).not.toContain(token);
  await deletePlayer(world, bob.id);
  await createDuel(world, cleo, "classic");
  expect(await world.db.duel.count()).toBe(1);
});

test("a repeated rematch or leave writes nothing", async () => {
  const token = await addDuel(world, ada, bob);
  await turn(ada, token, 0, "resign");
  for (const request of [{ kind: "rematch", number: 1 }, { kind: "leave" }]) {
    const first = await actInDuel(world, ada, token, request);
    const before = await snapshot(world);
    expect(await actInDuel(world, ada, token, request)).toEqual(first);
    expect(await snapshot(world)).toEqual(before);
  }
});

test("a request for a rematch is listed for a week, and takes no room", async () => {
  const token = await addDuel(world, ada, bob);
  await turn(ada, token, 0, "resign");
  await actInDuel(world, ada, token, { kind: "rematch", number: 1 });
  const made = await times(20, () => createDuel(world, bob, "classic"));
  expect([
    made.filter(({ refusal }) => refusal),
    await listed(bob),
    await listed(bob, false),
  ]).toEqual([[], 21, 0]);
  world.time = new Date(world.time.getTime() + 7 * 86_400_000);
  expect([await listed(bob), await listed(bob, false)]).toEqual([0, 1]);
});

test("every finished duel can be reached, from either seat", async () => {
  const tokens = [];
  for (let n = 0; n < 23; n++) {
    tokens.unshift(await addDuel(world, ...(n % 2 ? [ada, bob] : [bob, ada])));
    await turn(ada, tokens[0], 0, "resign");
  }
  const first = await finishedDuels(world.db, ada.id, world.time);
  const second = await finishedDuels(world.db, ada.id, world.time, first.older);
  expect([...first.items, ...second.items].map(({ token }) => token)).toEqual(tokens);
  expect(second.older).toBeNull();
});

test("a finished duel counts in each player's progress, the choice for the chooser alone", async () => {
  const token = await addDuel(world, ada, bob);
  const progress = ({ id }) => readProgress(world.db, id, "2027-03-10");
  expect((await progress(bob)).decisions).toBe(0);
  await turn(ada, token, 0, "resign");
  expect([await progress(ada), await progress(bob)]).toMatchObject([
    { decisions: 0, totals: { duel: { won: 0, lost: 1 } } },
    { decisions: 1, totals: { duel: { won: 1, lost: 0 } } },
  ]);
});

test.each([
  ["no games", { games: undefined }],
  ["an unknown offer", { offer: "chess" }],
  ["a game with no start", { games: [{ moves: "" }] }],
])(
  "a stored duel with %s is logged and passed over, and the rest still open",
  async (_, damage) => {
    const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => log.mockRestore());
    const token = await addDuel(world, ada, bob);
    await addDuel(world, ada, cleo);
    const state = JSON.parse(JSON.stringify({ ...(await own(ada, token)).duel, ...damage }));
    await world.db.duel.update({ where: { token }, data: { state } });
    expect(await turn(bob, token, 0, "1")).toEqual({ refusal: "not-found" });
    expect(await listed(ada)).toBe(1);
    expect(await readProgress(world.db, ada.id, "2027-03-10")).toMatchObject({ decisions: 0 });
    expect(log.mock.calls.join()).toContain("Duel 1 is passed over");
  },
);

test("damaged duels hide neither the older pages nor the rest of the export", async () => {
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => log.mockRestore());
  const token = await addDuel(world, ada, bob);
  await turn(ada, token, 0, "resign");
  const sound = await world.db.duel.findUnique({ where: { token }, omit: { id: true } });
  await world.db.duel.deleteMany();
  // The export's first batch and the list's second page have no sound duel.
  const data = Array.from({ length: 140 }, (_, n) => ({
    ...sound,
    token: `duel ${n}`,
    state: n === 120 || n === 139 ? sound.state : {},
  }));
  await world.db.duel.createMany({ data });
  const sizes = [];
  let older;
  do {
    const page = await finishedDuels(world.db, ada.id, world.time, older);
    sizes.push(page.items.length);
    older = page.older;
  } while (older);
  expect(sizes).toEqual([2, 0, 0, 0, 0, 0, 0]);
  expect(JSON.parse(await text(exportPlayer(world.db, ada.id))).duels).toHaveLength(2);
});
