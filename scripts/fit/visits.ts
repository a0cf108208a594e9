import type { Page } from "@playwright/test";
import type { ActivityName } from "../../lib/classes/activity-names";
import type { Caller } from "../harness/client";
import { buildScenes, type Lesson, type Scenes } from "./scenes";

/** A page to look at, who looks at it, and what they do there first. */
export type Visit = {
  visitor: Caller;
  path: string;
  isWall?: boolean;
  prepare?: (page: Page) => Promise<unknown>;
};

const WALLS: string[] = [
  "start=10",
  "start=9999&opponent=friend&moves=1111111d1d",
  "start=9999&start=20&start=3&subtract=1&subtract=2&subtract=3&subtract=4&moves=1b2",
  "start=98&yours=25d4d5&theirs=15d4d5&moves=2",
  "start=11&yours=3d3&theirs=1d4&moves=d31",
  "view=grid&marks=wlwwl",
  "view=grid&to=100&subtract=1&subtract=2&subtract=3&subtract=4",
];

const REGISTER: string = [
  "7B\tAutumn",
  "Maximiliane\tOberhauser\t2014-03-01",
  "Katherine (Kate)\tWu\t2014-05-09",
  "Sofía\tGarcía!\t2013-11-30",
].join("\n");

/** Fills a site with play, and lists the views of it. */
export async function prepareVisits(url: string): Promise<Visit[]> {
  const scenes = await buildScenes(url);
  return [
    ...strangersVisits(scenes),
    ...WALLS.map((query) => ({ visitor: scenes.stranger, path: `/board?${query}`, isWall: true })),
    ...playersVisits(scenes),
    ...pupilsVisits(scenes.lesson),
    ...teachersVisits(scenes),
  ];
}

/** Makes a visit to each of some addresses. */
function visitsBy(visitor: Caller, paths: string[]): Visit[] {
  return paths.map((path) => ({ visitor, path }));
}

/** Lists what someone sees who isn't signed in. */
function strangersVisits({ stranger, lesson, invitation }: Scenes): Visit[] {
  return visitsBy(stranger, [
    ...["/", "/sign-in", "/sign-up", "/recover", "/privacy", "/offline", "/nowhere"],
    ...["/daily", "/ladder", "/sprint", "/duel", invitation],
    ...["/learn", "/learn?subtract=1&subtract=4&divide=3&last=loses&to=100"],
    "/practice?start=9999&start=20&start=3&subtract=1&subtract=2&subtract=3&subtract=4&moves=1b2",
    ...["/practice?start=40&first=choose", "/practice?start=2&moves=11", "/practice?start=abc"],
    ...["/practice?grade=6", "/practice?start=9999&yours=1234&theirs=d2d3d4d5&moves=4d2"],
    ...["/practice?start=23&yours=345d5&theirs=15d4&moves=d51", "/practice?yours=33&theirs=12"],
    "/practice?start=11&yours=3d3&theirs=1d4&moves=d31",
    "/practice/review?start=9&yours=3d3&theirs=4d4&moves=d3d4",
    "/teach/worksheet?grade=5&answers=yes",
    "/practice/review?start=12&moves=11dd11",
    ...[
      "/teach",
      "/teach?devices=each",
      "/teach/worksheet",
      "/board?grade=5",
      "/board?view=grid",
      "/classes",
      "/join",
      `/join/${lesson.room.code}`,
    ],
  ]);
}

/** Lists what a player with an account sees. */
function playersVisits({ player, game, duel, invitation, lesson }: Scenes): Visit[] {
  return visitsBy(player, [
    ...["/", "/games", "/progress", "/account", "/admin", "/confirmed", "/daily", "/ladder"],
    ...["/leaderboard", "/leaderboard?board=sprint", game, `${game}/review`],
    ...["/duel", invitation, duel, `${duel}/review`, lesson.invitationToTeach],
  ]);
}

/** Lists what a pupil sees. */
function pupilsVisits({ room: { path }, pupil, latecomer, match }: Lesson): Visit[] {
  return [
    ...visitsBy(pupil, ["/", "/join", "/account", path, `${path}/tasks`, `${path}/contest`, match]),
    ...visitsBy(latecomer, [`${path}/contest`, `${path}/tournament`]),
  ];
}

/** Lists what a teacher sees, on a phone and on the wall. */
function teachersVisits({ lesson, newRoom }: Scenes): Visit[] {
  const { teacher, path } = lesson.room;
  const parts = [
    ...[
      "",
      "/pupils",
      "/settings",
      "/cards",
      "/delete",
      "/history",
      "/pupils/1",
      "/pupils/1/1",
      "/matches/1",
    ],
    ...["/tasks/new", "/tasks/1", "/tournaments/1"],
  ];
  const wall = { visitor: teacher, path: `${path}/screen`, isWall: true };
  return [
    ...visitsBy(teacher, ["/classes", ...parts.map((part) => path + part)]),
    {
      visitor: teacher,
      path: `${path}/add`,
      prepare: (page) => page.locator("textarea").fill(REGISTER),
    },
    { visitor: newRoom.teacher, path: newRoom.path },
    { visitor: newRoom.teacher, path: `${newRoom.path}/screen`, isWall: true },
    wall,
    { ...wall, path: `${wall.path}?start=12` },
    { ...wall, prepare: (page) => showOnWall(page, "task") },
    { ...wall, prepare: (page) => showOnWall(page, "tournament") },
  ];
}

/** Follows the projector's link to an activity that is not the latest. */
async function showOnWall(page: Page, activity: ActivityName): Promise<void> {
  await page.locator(`a[href$="show=${activity}"]`).click();
  await page.waitForURL(/show=/);
}
