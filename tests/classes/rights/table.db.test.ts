import { isDeepStrictEqual } from "node:util";
import { createElement } from "react";
import { expect, test } from "vitest";
import { Form } from "@/app/_ui/form";
import { CLASS_TOPICS } from "@/lib/server/classes/topics";
import { renderForBrowser } from "../../support/render";
import { snapshot } from "../../support/world";
import {
  actions,
  attempt,
  become,
  codes,
  cookie,
  files,
  request,
  restoreSchool,
  secrets,
  secretsIn,
  sessionOf,
  world,
} from "./school";
import { GRAVE, NO, OK, password, ROLES, TABLE, TOLD } from "./table";

test("every page, handler, topic and action of classes has a row", () => {
  const routes = files.filter((file) => /\/(page|route)\./.test(file));
  const topics = [...CLASS_TOPICS.values()].map(
    (topicOf) => `topic ${topicOf(1, { leaderboard: "classic" }).name}`,
  );
  expect([...Object.keys(actions), ...routes, ...topics].sort()).toEqual(Object.keys(TABLE).sort());
});

test.each(Object.entries(TABLE))("%s, in every role", async (name, [input, ...results]) => {
  for (const [n, role] of ROLES.entries()) {
    await become(role);
    const before = await snapshot(world);
    const { result, received } = await request(name, input);
    expect.soft(result, role).toBe(results[n]);
    const told = (TOLD[name] ?? []).map((secret) => codes[secret] ?? secret);
    const isLeak = (secret) => !secrets[secret].includes(role) && !told.includes(secret);
    expect.soft(secretsIn(received).filter(isLeak), role).toEqual([]);
    const after = await snapshot(world);
    if (!/^(ok|\/classes)/.test(results[n])) expect.soft(after, role).toEqual(before);
    if (!isDeepStrictEqual(after, before)) await restoreSchool();
  }
});

test.each(Object.entries(TABLE))(
  "%s, at an unattended browser",
  async (name, [input, ...results]) => {
    const role = ["leaveClass", "sayReady"].includes(name)
      ? "a member with an account"
      : "the owner";
    const usual = results[ROLES.indexOf(role)];
    await become(role, 300);
    const before = await snapshot(world);
    const { result, received } = await request(name, input);
    const keys = TOLD[name] ? [] : [codes.card, codes.invitation];
    expect(keys.filter((key) => received.includes(key))).toEqual([]);
    if (!GRAVE.includes(name)) return expect(result).toBe(usual);
    expect(result).toBe("proof-needed");
    expect(await attempt(name, { ...input, proof: "a guess" })).toBe("wrong-password");
    expect(await snapshot(world)).toEqual(before);
    expect(await attempt(name, { ...input, proof: password })).toBe(usual);
  },
);

test("the search for secrets reaches into tables, links, downloads and the browser's props", async () => {
  await become("the owner");
  const found = async (name) => secretsIn((await request(name)).received).sort();
  const names = ["Amir", "Bettina", "Rhiannon"];
  const onTheWall = ["Owls", ...names, codes.join];
  const staff = ["Adalind", "Secundus"];
  expect(await found("classes/[id]/settings/page.tsx")).toEqual([...onTheWall, ...staff].sort());
  expect(await found("classes/[id]/screen/page.tsx")).toEqual(onTheWall.sort());
  expect(await found("classes/[id]/results/route.ts")).toEqual(names);
  expect(await found("classes/[id]/cards/page.tsx")).toContain(codes.card);
  const unshown = createElement(Form, { action: () => null, submit: "Go", secretId: "Raelyn" });
  expect(secretsIn(await renderForBrowser(unshown))).toEqual(["Raelyn"]);
});

test("a teacher's own class is no way to another's pupil, or to a game that isn't the pupil's since joining", async () => {
  await become("another class's teacher");
  const before = await snapshot(world);
  for (const name of Object.keys(TABLE).filter(
    (name) => /\[(pupil|task|tournament|match)/.test(name) || TABLE[name][0]?.id,
  )) {
    expect(await attempt(name, { ...TABLE[name][0], classId: 2 }, { id: "2" }), name).toBe(NO);
  }
  const review = "classes/[id]/pupils/[pupil]/[game]/page.tsx";
  expect(await attempt(review, null, { id: "2", pupil: "3" })).toBe(NO);
  expect(await attempt("setTask", { ...TABLE.setTask[0], classId: 2, "also[]": 1 })).toBe(NO);
  expect(await snapshot(world)).toEqual(before);
  await world.db.member.updateMany({ data: { joinedAt: new Date(world.time.getTime() + 1) } });
  await become("the owner");
  expect(await attempt(review)).toBe(NO);
});

test("a revoked cookie, a NUL byte or a huge string changes nothing", async () => {
  const before = await snapshot(world);
  for (const [name, [input]] of Object.entries(TABLE)) {
    await cookie.startSession({ ...sessionOf("the owner"), sessionVersion: "revoked" });
    if (TABLE[name][1] !== OK && name !== "enterByCard") {
      expect(await attempt(name, input), name).toBe(TABLE[name][1]);
    }
    await become("the owner");
    for (const key of Object.keys(input ?? {})) {
      for (const bad of ["1\0", "9".repeat(60_000)]) {
        expect(await attempt(name, { ...input, [key]: bad }), name).toMatch(
          /^(bad-request|class-name|name-length|name-characters|list-too-long|due-date|task-range|task-wins|task-title|wrong-.*)$/,
        );
      }
    }
  }
  expect(await snapshot(world)).toEqual(before);
});
