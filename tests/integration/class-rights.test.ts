import { NextRequest } from "next/server";
import { resolve } from "node:path";
import { createElement } from "react";
import readExcelFile from "read-excel-file/node";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Form } from "@/app/_ui/form";
import { createGuest } from "@/lib/server/accounts/guests";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { readSession, startSession } from "@/lib/server/auth/session";
import { replaceCard } from "@/lib/server/classes/cards";
import { dealContest } from "@/lib/server/classes/contest-entries";
import { openContest } from "@/lib/server/classes/contests";
import { removeMember } from "@/lib/server/classes/members";
import { pulseAddress } from "@/lib/server/classes/pulse";
import { stopTeaching } from "@/lib/server/classes/teachers";
import { appFiles, CLASS_FILES, importActions } from "../support/actions";
import { renderForBrowser } from "../support/render";
import { jar } from "../support/request";
import {
  addClass,
  addColleague,
  addPlayer,
  addPupil,
  addResult,
  answerSprint,
  asMember,
  asTeacher,
  cardOf,
  invitationTo,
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
const TAKEN = "name-in-class";
const SPENT = "contest-taken";
const [OUT, CARD, BACK] = ["/sign-in", "/join", "/join/CODE"];
const [LIST, IN, NEW] = ["/classes", "/classes/1", "/classes/3"];
const CLASS = { classId: 1 };
const PUPIL = { ...CLASS, id: 1 };
const SURE = { ...CLASS, sure: "on" };
const RESULTS_BY_STATUS = { 200: OK, 404: NO };
const password = "a teacher's password";
const passwordHash = await hashPassword(password);
const ROLES = [
  "signed out",
  "a stranger",
  "a pupil",
  "a removed pupil",
  "a pupil with a replaced card",
  "a member with an account",
  "another class's teacher",
  "a teacher who has left",
  "a second teacher",
  "the owner",
];

// Everything is aimed at class 1, its pupil 1 and that pupil's game 1. A result is a refusal's
// name, "ok", or the page that it leads to. An empty input stands for the right code or token.
// prettier-ignore
const TABLE = {
  //                                              input                          out    stranger  pupil     removed  replaced  account  other  left   second  owner
  "classes/page.tsx":                            [null,                          OK,    OK,       IN,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "classes/invitation/[token]/page.tsx":         [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "join/[[...code]]/page.tsx":                   [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "classes/[id]/page.tsx":                       [null,                          OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    OK,     OK],
  "classes/[id]/contest/page.tsx":               [null,                          OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    NO,     NO],
  "classes/[id]/screen/page.tsx":                [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/add/page.tsx":                   [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/cards/page.tsx":                 [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/delete/page.tsx":                [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/pupils/[pupil]/page.tsx":        [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/pupils/[pupil]/[game]/page.tsx": [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/results/route.ts":               [null,                          NO,    NO,       NO,       NO,      NO,       NO,      NO,    NO,    OK,     OK],
  "classes/[id]/workbook/route.ts":              [null,                          NO,    NO,       NO,       NO,      NO,       NO,      NO,    NO,    OK,     OK],
  "api/class/[id]/screen/route.ts":              [null,                          NO,    NO,       NO,       NO,      NO,       NO,      NO,    NO,    OK,     OK],
  "api/pulse/[key]/route.ts":                    [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "api/class/[id]/route.ts":                     [null,                          NO,    NO,       OK,       NO,      NO,       OK,      NO,    NO,    OK,     OK],
  "join/guest/route.ts":                         [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  newClass:                                      [{ name: "8C" },                OUT,   NEW,      "pupil",  CARD,    CARD,     NEW,     NEW,   NEW,   NEW,    NEW],
  join:                                          [{ name: "Amir", code: "" },    TAKEN, TAKEN,    IN,       TAKEN,   TAKEN,    BACK,    TAKEN, TAKEN, TAKEN,  TAKEN],
  readCard:                                      [{ code: "" },                  OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  enterByCard:                                   [{ code: "" },                  IN,    IN,       IN,       IN,      IN,       IN,      IN,    IN,    IN,     IN],
  startTeaching:                                 [{ token: "" },                 OUT,   IN,       "pupil",  CARD,    CARD,     IN,      IN,    IN,    IN,     IN],
  setClassName:                                  [{ name: "8C", ...CLASS },      OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  setJoining:                                    [{ ...CLASS, open: false },     OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  changeCode:                                    [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  keepClass:                                     [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    IN,     IN],
  deleteWholeClass:                              [{ ...SURE, password },         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    LIST,   LIST],
  addToRegister:                                 [{ ...CLASS, names: "Cy" },     OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    IN,     IN],
  renamePupil:                                   [{ name: "Amir K", ...PUPIL },  OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  newCard:                                       [PUPIL,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  removeFromClass:                               [{ ...PUPIL, ...SURE },         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    IN,     IN],
  addTeacher:                                    [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  withdrawTeacherLink:                           [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  leaveTeaching:                                 [SURE,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    LIST,   LIST],
  startContest:                                  [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  endContest:                                    [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  removeTeacher:                                 [{ ...CLASS, id: 2 },           OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    NO,     OK],
  enterContest:                                  [CLASS,                         OUT,   NO,       OK,       CARD,    CARD,     SPENT,   NO,    NO,    NO,     NO],
  leaveClass:                                    [SURE,                          OUT,   NO,       "pupil",  CARD,    CARD,     LIST,    NO,    NO,    NO,     NO],
};

// Whoever holds a card, or an invitation, may be told whom it is for.
const TOLD = {
  readCard: ["Owls", "Amir", "card"],
  "classes/invitation/[token]/page.tsx": ["Owls", "invitation"],
};

let sessions;
let codes;
/** Each name and code in the two classes, with the roles that may see it. */
let secrets;

/** Makes class 1, with someone in each role, and class 2, which has the stranger in it. */
async function addClasses() {
  const [stranger, other, owner, second, left, classmate] = await addAccounts([
    "Samwise",
    "Olga",
    "Adalind",
    "Secundus",
    "Leofric",
    "Beatrix99",
  ]);
  await addClass(world, owner, {}, "Owls");
  const pupil = await addPupil(world, "Amir");
  const removed = await addPupil(world, "Raelyn");
  await addClass(world, other, { Sunniva: stranger }, "Herons");
  await join(world, classmate, 1, "Bettina");
  const replaced = await addPupil(world, "Rhiannon");
  const teaching = await asTeacher(world, owner);
  for (const colleague of [left, second]) await addColleague(world, teaching, colleague);
  await stopTeaching(world, await asTeacher(world, left));
  for (const player of [pupil, classmate, removed, stranger]) await addResult(world, player, true);
  await removeMember(world, teaching, 2);
  await openContest(world, teaching);
  const entry = await dealContest(world, classmate, await asMember(world, classmate));
  await answerSprint(world, classmate, entry, 3);
  return [null, stranger, pupil, removed, replaced, classmate, other, left, second, owner];
}

async function addAccounts(names) {
  const accounts = [];
  for (const name of names) accounts.push(await addPlayer(world, name));
  await world.db.player.updateMany({ data: { passwordHash } });
  return accounts;
}

const sessionOf = (role) => sessions[ROLES.indexOf(role)];

beforeEach(async () => {
  jar.clear();
  sessions = await addClasses();
  const teaching = await asTeacher(world, sessionOf("the owner"));
  const replaced = sessionOf("a pupil with a replaced card");
  const oldCard = await cardOf(world, replaced);
  await replaceCard(world, teaching, 5);
  const card = await cardOf(world, sessionOf("a pupil"));
  const invitation = await invitationTo(world, teaching);
  const { classes } = await snapshot(world);
  const pulse = pulseAddress(world, teaching).split("/").at(-1);
  codes = {
    join: classes[0].code,
    readCard: card,
    enterByCard: card,
    startTeaching: invitation,
    card,
    oldCard,
    invitation,
    pulse,
  };
  const teachers = ["a second teacher", "the owner"];
  const inClass = ["a pupil", "a member with an account", ...teachers];
  const inOtherClass = ["a stranger", "another class's teacher"];
  secrets = {
    Owls: inClass,
    Amir: inClass,
    Bettina: inClass,
    Rhiannon: inClass,
    [classes[0].code]: teachers,
    Adalind: teachers,
    Secundus: teachers,
    [invitation]: teachers,
    [card]: teachers,
    [await cardOf(world, replaced)]: teachers,
    [oldCard]: [],
    Beatrix99: ["a member with an account"],
    Leofric: ["a teacher who has left"],
    Raelyn: [],
    playerId: teachers,
    [pulse]: inClass,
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
    return await visit(name, {
      id: "1",
      pupil: "1",
      game: "1",
      key: codes.pulse,
      token: codes.invitation,
      ...params,
    });
  } catch (error) {
    if (error.digest?.endsWith(";404")) return { result: NO, received: "" };
    if (!error.digest?.startsWith("NEXT_REDIRECT")) throw error;
    const address = error.digest.split(";")[2].replace(codes.join, "CODE");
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
  const reply = await (name === "readCard"
    ? actions[name](Object.fromEntries(form))
    : actions[name](null, form));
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
      const told = (TOLD[name] ?? []).map((secret) => codes[secret] ?? secret);
      const isLeak = (secret) => !secrets[secret].includes(role) && !told.includes(secret);
      expect(secretsIn(received).filter(isLeak)).toEqual([]);
      if (!/^(ok|\/classes)/.test(expected)) expect(await snapshot(world)).toEqual(before);
    },
  );
});

test("the search for secrets reaches into tables, links, downloads and the browser's props", async () => {
  await startSession(sessionOf("the owner"));
  const found = async (name) => secretsIn((await request(name)).received).sort();
  const names = ["Amir", "Bettina", "Rhiannon"];
  const onTheWall = ["Owls", ...names, codes.join, codes.pulse];
  const staff = ["Adalind", "Secundus", codes.invitation];
  expect(await found("classes/[id]/page.tsx")).toEqual([...onTheWall, ...staff].sort());
  expect(await found("classes/[id]/screen/page.tsx")).toEqual(onTheWall.sort());
  expect(await found("classes/[id]/results/route.ts")).toEqual(names);
  expect(await found("classes/[id]/cards/page.tsx")).toContain(codes.card);
  const unshown = createElement(Form, { action: () => null, submit: "Go", secretId: "Raelyn" });
  expect(secretsIn(await renderForBrowser(unshown))).toEqual(["Raelyn"]);
});

test("a teacher's own class is no way to another's pupil, or to a game that isn't the pupil's since joining", async () => {
  await startSession(sessionOf("another class's teacher"));
  const before = await snapshot(world);
  for (const name of Object.keys(TABLE).filter(
    (name) => /pupil/i.test(name) || TABLE[name][0]?.id,
  )) {
    expect(await attempt(name, { ...TABLE[name][0], classId: 2 }, { id: "2" }), name).toBe(NO);
  }
  const review = "classes/[id]/pupils/[pupil]/[game]/page.tsx";
  expect(await attempt(review, null, { id: "2", pupil: "3" })).toBe(NO);
  expect(await snapshot(world)).toEqual(before);
  await world.db.member.updateMany({ data: { joinedAt: new Date(world.time.getTime() + 1) } });
  await startSession(sessionOf("the owner"));
  expect(await attempt(review)).toBe(NO);
});

test("a revoked cookie, a NUL byte or a huge string changes nothing", async () => {
  const before = await snapshot(world);
  for (const [name, [input]] of Object.entries(TABLE)) {
    await startSession({ ...sessionOf("the owner"), sessionVersion: "revoked" });
    if (TABLE[name][1] !== OK && name !== "enterByCard") {
      expect(await attempt(name, input), name).toBe(TABLE[name][1]);
    }
    await startSession(sessionOf("the owner"));
    for (const key of Object.keys(input ?? {})) {
      for (const bad of ["1\0", "9".repeat(60_000)]) {
        expect(await attempt(name, { ...input, [key]: bad }), name).toMatch(
          /^(bad-request|class-name|name-length|name-characters|list-too-long|wrong-.*)$/,
        );
      }
    }
  }
  expect(await snapshot(world)).toEqual(before);
});

test("a class, or an account that would take one, is deleted only with the password", async () => {
  const { deleteAccount } = await importActions(["account/actions.ts"]);
  Object.assign(actions, { deleteAccount });
  onTestFinished(() => delete actions.deleteAccount);
  const before = await snapshot(world);
  await startSession(sessionOf("another class's teacher"));
  expect(await attempt("deleteWholeClass", { ...SURE, classId: 2 })).toBe("wrong-password");
  expect(await attempt("deleteAccount", { name: "Olga" })).toBe("wrong-password");
  await startSession(sessionOf("a pupil"));
  expect(await attempt("deleteAccount", { name: "Amir" })).toBe("pupil");
  expect(await snapshot(world)).toEqual(before);
  await startSession(sessionOf("another class's teacher"));
  expect(await attempt("deleteAccount", { name: "Olga", password })).toBe("/");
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
  await startSession(pupil);
  expect(await attempt("join", { code: codes.join, name: "Dana" })).toBe(IN);
  expect((await readSession()).id).not.toBe(pupil.id);
  const guest = await createGuest(world, { address: "" });
  await addResult(world, guest, true);
  await startSession(guest);
  const joining = { code: codes.join, name: "Gus" };
  expect(await attempt("join", { ...joining, arrival: "newcomer" })).toBe("guest-has-games");
  expect(await attempt("join", { ...joining, arrival: "guest-with-games" })).toBe(IN);
  const { id, kind } = await readSession();
  expect([kind, await world.db.game.count({ where: { playerId: id } })]).toEqual(["pupil", 0]);
  await startSession(sessionOf("a stranger"));
  expect(await attempt("join", { ...joining, name: "Sam", arrival: "newcomer" })).toBe(
    "other-player",
  );
});

test("the spreadsheet keeps accents, has each contest, and holds no formula", async () => {
  await world.db.member.updateMany({ where: { id: 1 }, data: { name: "-Zoë" } });
  await startSession(sessionOf("the owner"));
  const { GET } = await import(resolve("app/classes/[id]/results/route.ts"));
  expect(
    Buffer.from(await (await GET(null, { params: { id: "1" } })).arrayBuffer())
      .toString()
      .split("\r\n"),
  ).toEqual([
    "\ufeffName,Winning moves found,Games,Ladder level,Today's set,Best sprint,Last played,Decisions,Contest 1 (2027-03-10 12:00 UTC)",
    "'-Zoë,,1,0,,,2027-03-10 12:00,0,",
    "Bettina,,1,0,,3,2027-03-10 12:00,0,3",
    "Rhiannon,,0,0,,,,0,",
    "",
  ]);
});

test("the workbook keeps text as text and numbers as numbers, in the teacher's time, and marks a late run", async () => {
  await world.db.member.updateMany({ where: { id: 1 }, data: { name: "007" } });
  const pupil = sessionOf("a pupil");
  const entry = await dealContest(world, pupil, await asMember(world, pupil));
  await answerSprint(world, pupil, entry, 5, 200);
  await startSession(sessionOf("the owner"));
  const { GET } = await import(resolve("app/classes/[id]/workbook/route.ts"));
  const sent = new NextRequest("http://localhost/?zone=Pacific/Auckland");
  const answer = await GET(sent, { params: { id: "1" } });
  const [results, uncounted] = await readExcelFile(Buffer.from(await answer.arrayBuffer()));
  const nextDay = new Date("2027-03-11T01:00Z");
  expect(results.data[0].at(-1)).toBe("Contest 1 (2027-03-11 01:00 Pacific/Auckland)");
  expect(results.data.slice(1)).toEqual([
    ["007", null, 1, 0, null, null, nextDay, 0, null],
    ["Bettina", null, 1, 0, null, 3, nextDay, 0, 3],
    ["Rhiannon", null, 0, 0, null, null, null, 0, null],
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
