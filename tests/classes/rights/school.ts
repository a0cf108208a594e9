import { NextRequest } from "next/server";
import { resolve } from "node:path";
import { createElement } from "react";
import { beforeEach, vi } from "vitest";
import { hashPassword } from "@/lib/server/account/passwords";
import { findViewer } from "@/lib/server/account/viewer";
import { arrivalOf } from "@/lib/server/classes/arriving";
import { replaceCard } from "@/lib/server/classes/cards";
import { openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { removeMember } from "@/lib/server/classes/members";
import { stopTeaching } from "@/lib/server/classes/teachers";
import { appFiles, CLASS_FILES, importActions } from "../../support/actions";
import { matchTurn, setTask, startTournament } from "../../support/lessons";
import { renderForBrowser } from "../../support/render";
import { jar } from "../../support/request";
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
  reset,
  setUpWorld,
  snapshot,
} from "../../support/world";
import { NO, OK, password, ROLES } from "./table";

// Two classes with someone in every role, and the means to call the app as any of them.

export const world = setUpWorld();

vi.mock("next/headers", async () => (await import("../../support/request")).nextHeaders);
vi.mock("next/cache", () => ({ refresh: vi.fn() }));
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

// Tests take this from here, where Next's cookies are stood in for.
export const cookie = await import("@/lib/server/auth/session");

const classFiles = appFiles().filter((file) => CLASS_FILES.test(file));
export const files = classFiles.map((file) => file.replace("(teach)/", ""));
export const actions = await importActions(classFiles);
const RESULTS_BY_STATUS = { 200: OK, 404: NO };
const passwordHash = await hashPassword(password);

let sessions;
export let codes;
/** Each name and code in the two classes, with the roles that may see it. */
export let secrets;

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
  await setTask(world, teaching);
  await startTournament(world, teaching, [pupil, classmate]);
  await matchTurn(world, classmate, "resign");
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

export const sessionOf = (role) => sessions[ROLES.indexOf(role)];

/** Makes the browser hold the cookie of someone in a role, and no other. By default they have just signed in. */
export async function become(role, secondsAgo = 0) {
  jar.clear();
  const provedAt = world.time / 1000 - secondsAgo;
  if (sessionOf(role)) await cookie.startSession({ ...sessionOf(role), provedAt });
}

/** Undoes whatever has been done to the school. */
export async function restoreSchool() {
  await reset(world);
  await addSchool();
}

beforeEach(addSchool);

async function addSchool() {
  jar.clear();
  sessions = await addClasses();
  const teaching = await asTeacher(world, sessionOf("the owner"));
  const replaced = sessionOf("a pupil with a replaced card");
  const oldCard = await cardOf(world, replaced);
  await replaceCard(world, teaching, 5);
  const card = await cardOf(world, sessionOf("a pupil"));
  const invitation = await invitationTo(world, teaching);
  const { classes } = await snapshot(world);
  codes = {
    join: classes[0].code,
    readCard: card,
    enterByCard: card,
    startTeaching: invitation,
    card,
    oldCard,
    invitation,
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
    Herons: inOtherClass,
    Sunniva: inOtherClass,
    [classes[1].code]: ["another class's teacher"],
    Samwise: ["a stranger"],
    Olga: ["another class's teacher"],
  };
}

/** Makes a request. Gives its result as the table writes it, and everything that the caller receives. */
export async function request(name, input, params = {}) {
  try {
    if (name in actions) return await act(name, input);
    if (name.startsWith("topic ")) return await hear(name.replace("topic ", ""));
    return await visit(name, {
      id: "1",
      pupil: "1",
      game: "1",
      task: "1",
      tournament: "1",
      match: "1",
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

export async function attempt(name, input, params) {
  return (await request(name, input, params)).result;
}

async function viewerNow() {
  const session = await cookie.readSession();
  return session && findViewer(world, session);
}

async function act(name, input) {
  const form = new FormData();
  if (name === "join") form.set("arrival", await arrivalOf(world, await viewerNow()));
  for (const [key, value] of Object.entries(input)) {
    form.set(key, value === "" ? codes[name] : value);
  }
  const reply = await (name === "readCard"
    ? actions[name](Object.fromEntries(form))
    : actions[name](null, form));
  return { result: reply?.refusal ?? OK, received: JSON.stringify(reply) };
}

async function hear(topic) {
  const { GET } = await import("@/app/api/listen/route");
  const answer = await GET(new NextRequest(`http://localhost/api/listen?${topic}=`));
  const news = await answer.json();
  return { result: news[topic] ? OK : NO, received: JSON.stringify(news) };
}

async function visit(file, params) {
  const {
    GET,
    POST,
    default: Page,
    generateMetadata,
  } = await import(resolve("app", "(teach)", file));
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

export function secretsIn(received) {
  return Object.keys(secrets).filter((secret) => received.includes(secret));
}
