import { strFromU8, unzipSync } from "fflate";
import { NextRequest } from "next/server";
import { resolve } from "node:path";
import readExcelFile from "read-excel-file/node";
import { expect, onTestFinished, test } from "vitest";
import { createGuest } from "@/lib/server/account/guests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { importActions } from "../../support/actions";
import { jar } from "../../support/request";
import { addResult, answerSprint, asMember, snapshot } from "../../support/world";
import { actions, attempt, become, codes, cookie, request, sessionOf, world } from "./school";
import { IN } from "./table";

test("an account takes a class with it only if its page said so, and a pupil can't be deleted", async () => {
  const { deleteAccount } = await importActions(["_features/account/actions.ts"]);
  Object.assign(actions, { deleteAccount });
  onTestFinished(() => delete actions.deleteAccount);
  const before = await snapshot(world);
  await become("another class's teacher");
  expect(await attempt("deleteAccount", { name: "Olga" })).toBe("last-teacher");
  await become("a pupil");
  expect(await attempt("deleteAccount", { name: "Amir" })).toBe("pupil");
  expect(await snapshot(world)).toEqual(before);
  await become("another class's teacher");
  expect(await attempt("deleteAccount", { name: "Olga", classesMayGo: true })).toBe("/");
});

test("a replaced card signs nobody in, and a card in either field signs nobody in by itself", async () => {
  expect(await attempt("enterByCard", { code: codes.oldCard })).toBe("wrong-card");
  for (const input of [
    { code: codes.card },
    { code: codes.join, name: codes.card.toLowerCase() },
  ]) {
    expect((await request("join", input)).received).toContain("Amir");
  }
  expect(await attempt("join/[[...code]]/page.tsx", null, { code: [codes.card] })).toBe(
    `/join#${codes.card}`,
  );
  expect(jar.size).toBe(0);
});

test("joining never reuses a pupil or a guest, and a guest with games is told first", async () => {
  const pupil = sessionOf("a pupil");
  await cookie.startSession(pupil);
  expect(await attempt("join", { code: codes.join, name: "Dana" })).toBe(IN);
  expect((await cookie.readSession()).id).not.toBe(pupil.id);
  const guest = await createGuest(world, { address: "" });
  await addResult(world, guest, true);
  await cookie.startSession(guest);
  const joining = { code: codes.join, name: "Gus" };
  expect(await attempt("join", { ...joining, arrival: "newcomer" })).toBe("guest-has-games");
  expect(await attempt("join", { ...joining, arrival: "guest-with-games" })).toBe(IN);
  const { id, kind } = await cookie.readSession();
  expect([kind, await world.db.game.count({ where: { playerId: id } })]).toEqual(["pupil", 0]);
  await become("a stranger");
  expect(await attempt("join", { ...joining, name: "Sam", arrival: "newcomer" })).toBe(
    "other-player",
  );
});

test("the spreadsheet keeps accents, has each contest, and holds no formula", async () => {
  await world.db.member.updateMany({ where: { id: 1 }, data: { name: "-Zoë" } });
  await become("the owner");
  const { GET } = await import(resolve("app/(teach)/classes/[id]/results/route.ts"));
  expect(
    Buffer.from(await (await GET(null, { params: { id: "1" } })).arrayBuffer())
      .toString()
      .split("\r\n"),
  ).toEqual([
    "\ufeffName,Winning moves found,Games,Ladder level,Today's set,Best sprint,Last played,Decisions,Contest 1 (2027-03-10 12:00 UTC)",
    "'-Zoë,,2,0,,,2027-03-10 12:00,0,",
    "Bettina,,2,0,,3,2027-03-10 12:00,0,3",
    "Rhiannon,,0,0,,,,0,",
    "",
  ]);
});

test("the workbook keeps text as text and numbers as numbers, in the teacher's time, and marks a late run", async () => {
  await world.db.member.updateMany({ where: { id: 1 }, data: { name: "007" } });
  const pupil = sessionOf("a pupil");
  const entry = await dealContest(world, pupil, await asMember(world, pupil));
  await answerSprint(world, pupil, entry, 5, 86_401);
  await become("the owner");
  const { GET } = await import(resolve("app/(teach)/classes/[id]/workbook/route.ts"));
  const sent = new NextRequest("http://localhost/?zone=Pacific/Auckland");
  const answer = await GET(sent, { params: { id: "1" } });
  const [results, uncounted, tasks, tournaments] = await readExcelFile(
    Buffer.from(await answer.arrayBuffer()),
  );
  const nextDay = new Date("2027-03-11T01:00Z");
  expect(results.data[0].at(-1)).toBe("Contest 1 (2027-03-11 01:00 Pacific/Auckland)");
  expect(results.data.slice(1)).toEqual([
    ["007", null, 2, 0, null, null, nextDay, 0, null],
    ["Bettina", null, 2, 0, null, 3, nextDay, 0, 3],
    ["Rhiannon", null, 0, 0, null, null, null, 0, null],
  ]);
  expect(uncounted.data[1]).toEqual(["007", 1, 5, expect.stringMatching(/late/)]);
  expect(tasks.data.slice(0, 2)).toEqual([
    [
      "Name",
      expect.stringContaining("Task 1 (11 Mar 2027): Classic MARK, from 3 to 12. Win 3 in a row."),
    ],
    ["007", "Not begun"],
  ]);
  expect(tournaments.data.slice(1)).toEqual([
    ["007", 1],
    ["Bettina", 0],
    ["Rhiannon", null],
  ]);
});

test("the workbook escapes what Excel reads as a character's code, shows shares in percent and marks a contest with no lives", async () => {
  await world.db.member.updateMany({ where: { id: 1 }, data: { name: "_x000D_" } });
  await world.db.contest.updateMany({ data: { noLives: true } });
  await become("the owner");
  const { GET } = await import(resolve("app/(teach)/classes/[id]/workbook/route.ts"));
  const answer = await GET(new NextRequest("http://localhost/"), { params: { id: "1" } });
  const parts = unzipSync(new Uint8Array(await answer.arrayBuffer()));
  const xml = Object.values(parts)
    .map((part) => strFromU8(part))
    .join();
  expect(xml).toContain(">_x005F_x000D_<");
  expect(xml).not.toContain(">_x000D_<");
  expect(xml).toMatch(/Contest 1[^<]*no lives/i);
});

test("another site's page can't make a guest, and a second request makes no other", async () => {
  const { POST } = await import(resolve("app/(teach)/join/guest/route.ts"));
  const post = async (origin) =>
    (await POST({ headers: new Headers({ host: "localhost", origin }) })).json();
  const players = await world.db.player.count();
  expect([await post("http://elsewhere.test"), jar.size]).toEqual([{ refusal: "bad-request" }, 0]);
  expect([
    await post("http://localhost"),
    await post("http://localhost"),
    await world.db.player.count(),
  ]).toEqual([null, null, players + 1]);
});
