import { expect, vi } from "vitest";
import { createGuest } from "@/lib/server/account/guests";
import { replaceCard } from "@/lib/server/classes/cards";
import { closeContest, openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { deleteClass } from "@/lib/server/classes/deleting";
import { findByCode, joinAsAccount, joinAsPupil } from "@/lib/server/classes/joining";
import { removeMember, renameMember } from "@/lib/server/classes/members";
import { addPupils } from "@/lib/server/classes/pupils";
import { readScreen } from "@/lib/server/classes/screen";
import { acceptInvitation } from "@/lib/server/classes/teachers";
import { readClassView } from "@/lib/server/classes/views";
import { deletePlayer } from "@/lib/server/delete-player";
import { acceptDuel, createDuel } from "@/lib/server/duels/invitations";
import { actInDuel } from "@/lib/server/duels/play";
import { settleGuestDuels } from "@/lib/server/duels/seats";
import { takeTurn } from "@/lib/server/ranked/turn";
import {
  addClass,
  addDuel,
  addGame,
  addPlayer,
  addPupil,
  addResult,
  answerSprint,
  asMember,
  asTeacher,
  empty,
  invitationTo,
  lockTest,
  setUpWorld,
} from "../support/world";

// Each test sends many requests at once, in a seeded order, round after round. A request may be
// refused, but none may fail: a deadlock or a broken reference would reach a player as an error.

const world = setUpWorld();
const ROUNDS = 12;
const RESIGN = { kind: "turn", number: 1, seen: 0, move: "resign" };

/** Starts the requests in a random order, and gives the message of each one that failed. */
async function faultsOf(requests) {
  const logged = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const shuffled = requests
    .map((request) => [world.random(1000), request])
    .sort(([a], [b]) => a - b);
  const results = await Promise.allSettled(shuffled.map(([, request]) => request()));
  const messages = logged.mock.calls.map(([line]) => line);
  logged.mockRestore();
  return [...messages, ...results.flatMap(({ reason }) => reason?.message ?? [])];
}

/** Sets up two classes that share their pupils, who are in the middle of everything. */
async function busyClasses() {
  await empty(world);
  const [teacher, other, amir, bea, cy] = await Promise.all(
    ["Teacher", "Other", "Amir", "Bea", "Cy"].map((name) => addPlayer(world, name)),
  );
  const dot = await createGuest(world, { address: "" });
  await addClass(world, teacher, { Amir: amir, Bea: bea, Dot: dot, Other: other });
  await addClass(world, other, { Bea: bea, Amir: amir, Teacher: teacher });
  const teaching = await asTeacher(world, teacher);
  await addResult(world, amir, true);
  await openContest(world, teaching);
  const entry = await dealContest(world, amir, await asMember(world, amir));
  const game = await addGame(world, bea, 1);
  const member = await asMember(world, bea);
  const { code } = await world.db.classroom.findUnique({ where: { id: 1 } });
  const joinable = await findByCode(world, code, "");
  const duels = [await addDuel(world, amir, bea), await addDuel(world, bea, teacher)];
  await addDuel(world, dot, amir);
  const invitation = await createDuel(world, amir, "classic");
  const pupil = await addPupil(world, "Eve");
  const pupilsGame = await addGame(world, pupil, 1);
  const pupilsDuel = await addDuel(world, pupil, bea);
  const toTeach = await invitationTo(world, await asTeacher(world, other, 2));
  const choice = { leaderboard: "classic" };
  const pulse = { name: "7B", activities: { contest: { id: 1, open: true } } };
  const requests = [
    () => answerSprint(world, amir, entry, 3),
    () => dealContest(world, bea, member),
    () => takeTurn(world, bea, { id: game.id, seen: 0, move: "1" }),
    () => actInDuel(world, amir, duels[0], RESIGN),
    () => actInDuel(world, bea, duels[1], RESIGN),
    () => acceptDuel(world, teacher, invitation),
    () => settleGuestDuels(world.db, dot, bea),
    () => joinAsAccount(world, cy, joinable, "Cy"),
    () => joinAsPupil(world, joinable, "Fay", { address: "" }),
    () => addPupils(world, teaching, "Gus\nHal"),
    () => takeTurn(world, pupil, { id: pupilsGame.id, seen: 0, move: "1" }),
    () => actInDuel(world, bea, pupilsDuel, RESIGN),
    () => acceptInvitation(world, cy, toTeach),
    () => renameMember(world, teaching, 1, "Amir K"),
    () => replaceCard(world, teaching, 8),
    () => removeMember(world, teaching, 2),
    () => closeContest(world, teaching),
    () => openContest(world, teaching),
    () => readClassView(world, { teacher: teaching, member: null }, choice, pulse),
    () => readClassView(world, { teacher: null, member }, choice, pulse),
    () => readScreen(world, teaching, "classic"),
  ];
  return { players: { teacher, other, amir, bea }, teaching, requests };
}

for (const names of [["teacher"], ["amir"], ["amir", "bea"], ["teacher", "other"]]) {
  lockTest(`deleting ${names.join(" and ")} fails nobody's request`, async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const { players, requests } = await busyClasses();
      const deletions = names.map((name) => () => deletePlayer(world, players[name].id));
      expect(await faultsOf([...deletions, ...requests])).toEqual([]);
      expect(await world.db.player.count({ where: { pupilOfId: null } })).toBe(6 - names.length);
    }
  });
}

lockTest("removing a pupil fails nobody's request", async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const { teaching, requests } = await busyClasses();
    expect(await faultsOf([() => removeMember(world, teaching, 8), ...requests])).toEqual([]);
    expect(await world.db.member.count({ where: { name: "Eve" } })).toBe(0);
  }
});

lockTest("deleting a class fails nobody's request", async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const { teaching, requests } = await busyClasses();
    expect(await faultsOf([() => deleteClass(world, teaching), ...requests])).toEqual([]);
    expect(await world.db.classroom.count()).toBe(1);
  }
});
