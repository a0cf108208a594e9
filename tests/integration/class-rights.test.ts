import { NextRequest } from "next/server";
import { resolve } from "node:path";
import { createElement } from "react";
import readExcelFile from "read-excel-file/node";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Form } from "@/app/_ui/form";
import { createGuest } from "@/lib/server/accounts/guests";
import { startSession } from "@/lib/server/auth/session";
import { dealContest } from "@/lib/server/classes/contest-entries";
import { openContest } from "@/lib/server/classes/contests";
import { removeMember } from "@/lib/server/classes/members";
import { pulseAddress } from "@/lib/server/classes/pulse";
import { createReturnCode } from "@/lib/server/classes/return-codes";
import { appFiles, CLASS_FILES, importActions } from "../support/actions";
import { renderForBrowser } from "../support/render";
import { jar } from "../support/request";
import {
  addClass,
  addPlayer,
  addResult,
  answerSprint,
  asMember,
  asTeacher,
  join,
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

const files = appFiles().filter((file) => CLASS_FILES.test(file));
const actions = await importActions(files);
const NO = "not-found";
const OK = "ok";
const OUT = "/sign-in";
const CLASS = { classId: 1 };
const PUPIL = { ...CLASS, id: 1 };
const RESULTS_BY_STATUS = { 200: OK, 404: NO };
const ROLES = [
  "signed out",
  "a stranger",
  "a pupil",
  "a removed pupil",
  "another class's teacher",
  "the owner",
];

// Everything is aimed at class 1, its pupil 1 and that pupil's game 1. A result is a refusal's
// name, "ok", or the page that it leads to.
// prettier-ignore
const TABLE = {
  //                                              input                         signed out    stranger      pupil         removed       other teacher owner
  "classes/page.tsx":                            [null,                         OK,           OK,           OK,           OK,           OK,           OK],
  "join/[[...code]]/page.tsx":                   [null,                         OK,           OK,           OK,           OK,           OK,           OK],
  "classes/[id]/page.tsx":                       [null,                         OUT,          NO,           OK,           NO,           NO,           OK],
  "classes/[id]/contest/page.tsx":               [null,                         OUT,          NO,           OK,           NO,           NO,           NO],
  "classes/[id]/screen/page.tsx":                [null,                         OUT,          NO,           NO,           NO,           NO,           OK],
  "classes/[id]/pupils/[pupil]/page.tsx":        [null,                         OUT,          NO,           NO,           NO,           NO,           OK],
  "classes/[id]/pupils/[pupil]/[game]/page.tsx": [null,                         OUT,          NO,           NO,           NO,           NO,           OK],
  "classes/[id]/results/route.ts":               [null,                         NO,           NO,           NO,           NO,           NO,           OK],
  "classes/[id]/workbook/route.ts":              [null,                         NO,           NO,           NO,           NO,           NO,           OK],
  "api/pulse/[key]/route.ts":                    [null,                         OK,           OK,           OK,           OK,           OK,           OK],
  "api/class/[id]/route.ts":                     [null,                         NO,           NO,           OK,           NO,           NO,           OK],
  "api/class/[id]/screen/route.ts":              [null,                         NO,           NO,           NO,           NO,           NO,           OK],
  newClass:                                      [{ name: "8C" },               OUT,          "/classes/3", "guest",      "guest",      "/classes/3", "/classes/3"],
  "join/guest/route.ts":                         [null,                         OK,           OK,           OK,           OK,           OK,           OK],
  join:                                          [{ name: "Amir", code: "" },   OUT,          "name-in-class", "/classes/1", "name-in-class", "name-in-class", "name-in-class"],
  comeBack:                                      [{ code: "" },                 "/classes/1", "/classes/1", "/classes/1", "/classes/1", "/classes/1", "/classes/1"],
  setClassName:                                  [{ name: "8C", ...CLASS },     OUT,          NO,           NO,           NO,           NO,           OK],
  setJoining:                                    [{ ...CLASS, open: false },    OUT,          NO,           NO,           NO,           NO,           OK],
  changeCode:                                    [CLASS,                        OUT,          NO,           NO,           NO,           NO,           OK],
  removeClass:                                   [{ ...CLASS, sure: "on" },     OUT,          NO,           NO,           NO,           NO,           "/classes"],
  renamePupil:                                   [{ name: "Amir K", ...PUPIL }, OUT,          NO,           NO,           NO,           NO,           OK],
  removePupil:                                   [{ ...PUPIL, sure: "on" },     OUT,          NO,           NO,           NO,           NO,           "/classes/1"],
  showReturnCode:                                [PUPIL,                        OUT,          NO,           NO,           NO,           NO,           OK],
  startContest:                                  [CLASS,                        OUT,          NO,           NO,           NO,           NO,           OK],
  endContest:                                    [CLASS,                        OUT,          NO,           NO,           NO,           NO,           OK],
  enterContest:                                  [CLASS,                        OUT,          NO,           OK,           NO,           NO,           NO],
  leaveClass:                                    [{ ...CLASS, sure: "on" },     OUT,          NO,           "/classes",   NO,           NO,           NO],
};

let sessions;
let codes;
/** Each name and code in the two classes, with the roles that may see it. */
let secrets;

beforeEach(async () => {
  jar.clear();
  const pupil = await createGuest(world, { address: "" });
  const removed = await createGuest(world, { address: "" });
  const stranger = await addPlayer(world, "Samwise");
  const other = await addPlayer(world, "Olga");
  const owner = await addPlayer(world, "Adalind");
  const classmate = await addPlayer(world, "Beatrix99");
  await addClass(world, owner, { Amir: pupil, Raelyn: removed }, "Owls");
  await addClass(world, other, { Sunniva: stranger }, "Herons");
  await join(world, classmate, 1, "Bettina");
  const teaching = await asTeacher(world, owner);
  await removeMember(world, teaching, 2);
  for (const player of [pupil, classmate, removed, stranger]) await addResult(world, player, true);
  await openContest(world, teaching);
  const entry = await dealContest(world, classmate, await asMember(world, classmate));
  await answerSprint(world, classmate, entry, 3);
  sessions = [null, stranger, pupil, removed, other, owner];
  const comeBack = await createReturnCode(world, teaching, 1);
  const { classes, members } = await snapshot(world);
  const pulse = pulseAddress(world, teaching).split("/").at(-1);
  codes = { join: classes[0].code, comeBack, pulse };
  const inClass = ["a pupil", "the owner"];
  const inOtherClass = ["a stranger", "another class's teacher"];
  secrets = {
    Owls: inClass,
    Amir: inClass,
    Bettina: inClass,
    [classes[0].code]: ["the owner"],
    Adalind: ["the owner"],
    Beatrix99: [],
    Raelyn: [],
    [pupil.name]: ["a pupil"],
    [pulse]: inClass,
    [comeBack]: [],
    [members[0].returnHash]: [],
    Herons: inOtherClass,
    Sunniva: inOtherClass,
    [classes[1].code]: ["another class's teacher"],
    Samwise: ["a stranger"],
    Olga: ["another class's teacher"],
  };
});

/** Makes a request. Gives its result as the table writes it, and everything that the caller receives. */
async function request(name, input, params = {}) {
  try {
    if (name in actions) return await act(name, input);
    return await visit(name, { id: "1", pupil: "1", game: "1", key: codes.pulse, ...params });
  } catch (error) {
    if (error.digest?.endsWith(";404")) return { result: NO, received: "" };
    if (!error.digest?.startsWith("NEXT_REDIRECT")) throw error;
    const address = error.digest.split(";")[2];
    return { result: address.split("?")[0], received: address };
  }
}

async function attempt(name, input, params) {
  return (await request(name, input, params)).result;
}

async function act(name, input) {
  const form = new FormData();
  for (const [key, value] of Object.entries(input)) {
    form.set(key, value === "" ? codes[name] : value);
  }
  const reply = await actions[name](null, form);
  return { result: reply?.refusal ?? OK, received: JSON.stringify(reply) };
}

async function visit(file, params) {
  const { GET, POST, default: Page, generateMetadata } = await import(resolve("app", file));
  if (Page) {
    const props = { params, searchParams: {} };
    const page = [createElement(Page, props), await generateMetadata?.(props)];
    return { result: OK, received: await renderForBrowser(page) };
  }
  const sent = new NextRequest("http://localhost/", {
    headers: { host: "localhost", origin: "http://localhost" },
  });
  const answer = await (GET ?? POST)(sent, { params });
  const received = `${[...answer.headers]} ${await answer.text()}`;
  return { result: RESULTS_BY_STATUS[answer.status], received };
}

function secretsIn(received) {
  return Object.keys(secrets).filter((secret) => received.includes(secret));
}

test("every page, handler and action of classes has a row", () =>
  expect(
    [...Object.keys(actions), ...files.filter((file) => /\/(page|route)\./.test(file))].sort(),
  ).toEqual(Object.keys(TABLE).sort()));

describe.each(Object.entries(TABLE))("%s", (name, [input, ...results]) => {
  test.each(ROLES.map((role, n) => [role, results[n], n]))(
    "as %s: %s",
    async (role, expected, n) => {
      if (sessions[n]) await startSession(sessions[n]);
      const before = await snapshot(world);
      const { result, received } = await request(name, input);
      expect(result).toBe(expected);
      expect(secretsIn(received).filter((secret) => !secrets[secret].includes(role))).toEqual([]);
      if (!/^(ok|\/classes)/.test(expected)) expect(await snapshot(world)).toEqual(before);
    },
  );
});

test("the search for secrets reaches into tables, links, downloads and the browser's props", async () => {
  await startSession(sessions[5]);
  const found = async (name) => secretsIn((await request(name)).received).sort();
  const everything = ["Owls", "Amir", "Bettina", codes.join, codes.pulse].sort();
  expect(await found("classes/[id]/page.tsx")).toEqual(everything);
  expect(await found("classes/[id]/screen/page.tsx")).toEqual(everything);
  expect(await found("classes/[id]/results/route.ts")).toEqual(["Amir", "Bettina"]);
  const unshown = createElement(Form, { action: () => null, submit: "Go", secretId: "Raelyn" });
  expect(secretsIn(await renderForBrowser(unshown))).toEqual(["Raelyn"]);
});

test("a teacher's own class is no way to another's pupil, or to a game that isn't the pupil's since joining", async () => {
  await startSession(sessions[4]);
  const before = await snapshot(world);
  for (const name of Object.keys(TABLE).filter((name) => /pupil|ReturnCode/i.test(name))) {
    expect(await attempt(name, { ...TABLE[name][0], classId: 2 }, { id: "2" }), name).toMatch(
      /not-found|no-return-code/,
    );
  }
  const review = "classes/[id]/pupils/[pupil]/[game]/page.tsx";
  expect(await attempt(review, null, { id: "2", pupil: "3" })).toBe(NO);
  expect(await snapshot(world)).toEqual(before);
  await world.db.member.updateMany({ data: { joinedAt: new Date(world.time.getTime() + 1) } });
  await startSession(sessions[5]);
  expect(await attempt(review)).toBe(NO);
});

test("a revoked cookie, a NUL byte or a huge string changes nothing", async () => {
  const before = await snapshot(world);
  for (const [name, [input]] of Object.entries(TABLE)) {
    await startSession({ ...sessions[5], sessionVersion: "revoked" });
    if (TABLE[name][1] !== OK && name !== "comeBack") {
      expect(await attempt(name, input), name).toBe(TABLE[name][1]);
    }
    await startSession(sessions[5]);
    for (const key of Object.keys(input ?? {})) {
      for (const bad of ["1\0", "9".repeat(60_000)]) {
        expect(await attempt(name, { ...input, [key]: bad }), name).toMatch(
          /^(bad-request|class-name|name-length|wrong-.*-code)$/,
        );
      }
    }
  }
  expect(await snapshot(world)).toEqual(before);
});

test("the spreadsheet keeps accents, has each contest, and holds no formula", async () => {
  await world.db.member.updateMany({ where: { id: 1 }, data: { name: "-Zoë" } });
  await startSession(sessions[5]);
  const { GET } = await import(resolve("app/classes/[id]/results/route.ts"));
  expect(
    Buffer.from(await (await GET(null, { params: { id: "1" } })).arrayBuffer())
      .toString()
      .split("\r\n"),
  ).toEqual([
    "\ufeffName,Winning moves found,Games,Ladder level,Today's set,Best sprint,Last played,Decisions,Contest 1 (2027-03-10 12:00 UTC)",
    "'-Zoë,,1,0,,,2027-03-10 12:00,0,",
    "Bettina,,1,0,,3,2027-03-10 12:00,0,3",
    "",
  ]);
});

test("the workbook keeps text as text and numbers as numbers, in the teacher's time, and marks a late run", async () => {
  await world.db.member.updateMany({ where: { id: 1 }, data: { name: "007" } });
  const pupil = sessions[2];
  const entry = await dealContest(world, pupil, await asMember(world, pupil));
  await answerSprint(world, pupil, entry, 5, 200);
  await startSession(sessions[5]);
  const { GET } = await import(resolve("app/classes/[id]/workbook/route.ts"));
  const sent = new NextRequest("http://localhost/?zone=Pacific/Auckland");
  const answer = await GET(sent, { params: { id: "1" } });
  const [results, uncounted] = await readExcelFile(Buffer.from(await answer.arrayBuffer()));
  const nextDay = new Date("2027-03-11T01:00Z");
  expect(results.data[0].at(-1)).toBe("Contest 1 (2027-03-11 01:00 Pacific/Auckland)");
  expect(results.data.slice(1)).toEqual([
    ["007", null, 1, 0, null, null, nextDay, 0, null],
    ["Bettina", null, 1, 0, null, 3, nextDay, 0, 3],
  ]);
  expect(uncounted.data[1]).toEqual(["007", 1, 5, expect.stringMatching(/late/)]);
});

test("another site's page can't make a guest, and a second request makes no other", async () => {
  const { POST } = await import(resolve("app/join/guest/route.ts"));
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
