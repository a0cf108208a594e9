import { beforeEach, expect, test } from "vitest";
import { replaceAllCards } from "@/lib/server/classes/cards";
import { countTeacherLosses, deleteClass } from "@/lib/server/classes/deleting";
import {
  acceptInvitation,
  findInvitedClass,
  inviteTeacher,
  readStaff,
  removeColleague,
  stopTeaching,
  withdrawInvitation,
} from "@/lib/server/classes/teachers";
import { deletePlayer } from "@/lib/server/delete-player";
import {
  addClass,
  addColleague,
  addDuel,
  addPlayer,
  addPupil,
  asTeacher,
  invitationTo,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const GONE = { refusal: "invitation-gone" };
const staff = async () => (await readStaff(world, teaching)).teachers.map(({ name }) => name);

let ada;
let bob;
let teaching;
beforeEach(async () => {
  [ada, bob] = [await addPlayer(world), await addPlayer(world, "Bob")];
  await addClass(world, ada);
  await addPupil(world, "Sofía");
  teaching = await asTeacher(world, ada);
});

test("an invitation works once, even in a rush, and looking at it uses nothing up", async () => {
  const token = await invitationTo(world, teaching);
  expect(await invitationTo(world, teaching)).toBe(token);
  expect(await findInvitedClass(world, token)).toEqual({ id: 1, name: "7B" });
  expect(await acceptInvitation(world, ada, token)).toBe(1);
  const rivals = await times(4, (n) => addPlayer(world, `Rival ${n}`));
  const replies = await times(4, (n) => acceptInvitation(world, rivals[n], token));
  expect(replies.filter((reply) => reply !== 1)).toEqual([GONE, GONE, GONE]);
  expect(await staff()).toHaveLength(2);
});

test.each([
  ["is withdrawn", () => withdrawInvitation(world.db, teaching)],
  ["is a week old", () => (world.time = new Date("2027-03-17T12:00Z"))],
  ["was seen by a teacher who has left", () => stopTeaching(world, teaching)],
])("an invitation that %s doesn't work", async (_, change) => {
  await addColleague(world, teaching, await addPlayer(world, "Cy"));
  const token = await invitationTo(world, teaching);
  await change();
  expect(await acceptInvitation(world, bob, token)).toEqual(GONE);
});

test("either teacher can leave, but not both, even at once", async () => {
  await addColleague(world, teaching, bob);
  const both = [teaching, await asTeacher(world, bob)];
  const replies = await times(2, (n) => stopTeaching(world, both[n]));
  expect(replies.filter(Boolean)).toEqual([{ refusal: "last-teacher" }]);
  expect(await staff()).toEqual([replies[0] ? "Ada" : "Bob"]);
});

test("a class goes only with its last teacher's account", async () => {
  await addColleague(world, teaching, bob);
  expect(await countTeacherLosses(world.db, ada.id)).toEqual({ classes: 0, pupils: 0 });
  await deletePlayer(world, ada.id);
  expect(await staff()).toEqual(["Bob"]);
  expect(await countTeacherLosses(world.db, bob.id)).toEqual({ classes: 1, pupils: 1 });
  await deletePlayer(world, bob.id);
  expect(await snapshot(world)).toMatchObject({ players: [], classes: [], teachers: [] });
});

test("two teachers who delete their accounts at once leave no class and no pupil behind", async () => {
  await addColleague(world, teaching, bob);
  await Promise.all([deletePlayer(world, ada.id), deletePlayer(world, bob.id)]);
  expect(await snapshot(world)).toMatchObject({ players: [], classes: [] });
});

test("only the first teacher can remove another, and a class has ten at most", async () => {
  await addColleague(world, teaching, bob);
  for (let n = 3; n <= 10; n++) {
    await addColleague(world, teaching, await addPlayer(world, `T ${n}`));
  }
  expect(await inviteTeacher(world, teaching)).toEqual({ refusal: "too-many-teachers" });
  expect(await removeColleague(world, await asTeacher(world, bob), 3)).toEqual({
    refusal: "not-found",
  });
  expect(await removeColleague(world, teaching, 1)).toEqual({ refusal: "not-found" });
  expect(await removeColleague(world, teaching, 2)).toBeNull();
  expect(await asTeacher(world, bob)).toBeNull();
});

test("an account that has become a class's only teacher is not deleted unless it may take the class", async () => {
  const before = await snapshot(world);
  expect(await deletePlayer(world, ada.id, false)).toEqual({ refusal: "last-teacher" });
  expect(await snapshot(world)).toEqual(before);
});

test("a pupil who types their name without its accents is told to use their card", async () => {
  expect(await addPupil(world, "sofia")).toEqual({ refusal: "name-in-class" });
  await addPupil(world, "Thúy");
  expect(await addPupil(world, "Thủy")).toMatchObject({ kind: "pupil" });
});

test("new cards for everyone end every card and session, and only in that class", async () => {
  await addClass(world, bob);
  await addPupil(world, "Dana");
  await addPupil(world, "Elsewhere", 2);
  const before = (await snapshot(world)).players;
  await replaceAllCards(world, teaching);
  const after = (await snapshot(world)).players;
  for (const secret of ["card", "sessionVersion"]) {
    const changed = after.filter((player, n) => player[secret] !== before[n][secret]);
    expect(changed.map(({ pupilOfId }) => pupilOfId)).toEqual([1, 1]);
  }
});

test("classmates' duels go with their class", async () => {
  await addDuel(world, await addPupil(world, "Cy"), await addPupil(world, "Dana"));
  await deleteClass(world, teaching);
  expect(await world.db.duel.count()).toBe(0);
});

test("whatever belongs to a class, such as a new activity's table, is deleted with it", async () => {
  const keys = await world.db.$queryRaw`
    SELECT conname::text AS name, confdeltype::text AS "onDelete"
    FROM pg_constraint
    WHERE confrelid = '"Classroom"'::regclass`;
  expect(keys.map(({ name }) => name)).toContain("Task_classId_fkey");
  expect(keys.filter(({ onDelete }) => onDelete !== "c")).toEqual([]);
});
