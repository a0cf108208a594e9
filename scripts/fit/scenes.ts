import assert from "node:assert/strict";
import { DAY_MS, dayOf } from "../../lib/calendar";
import type { DuelRequest } from "../../lib/duel/duel";
import { joinRoom, openRoom, type Room } from "../harness/classroom";
import {
  callAction,
  idIn,
  loadGame,
  newAccount,
  sendForm,
  sendMove,
  type Caller,
} from "../harness/client";
import {
  USUAL_TASK,
  beginFirstRound,
  fetchRound,
  sayReady,
  startTournament,
} from "../harness/tournament";

/** A class with a task, a tournament in its first round and a contest, all open. */
export type Lesson = {
  room: Room;
  pupil: Caller;
  latecomer: Caller;
  match: string;
  invitationToTeach: string;
};

/** A site in use: its people, and the addresses of a finished game, a duel and an invitation. */
export type Scenes = Record<"stranger" | "player", Caller> &
  Record<"game" | "duel" | "invitation", string> & { lesson: Lesson; newRoom: Room };

/** Fills a new site with play. Every name is about as long as a name can be. */
export async function buildScenes(url: string): Promise<Scenes> {
  const lesson = await buildLesson(url);
  const player = await newAccount(url, "Bartholomew Featherstone");
  const friend = await newAccount(url, "Wilhelmina Montgomery");
  return {
    stranger: { url, cookie: "" },
    player,
    game: await playAndResign(player, { mode: "classic" }),
    duel: await finishDuel(player, friend),
    invitation: await invite(player),
    lesson,
    newRoom: await openRoom(url),
  };
}

/** Makes a class, and opens every activity in it. */
async function buildLesson(url: string): Promise<Lesson> {
  const room = await openRoom(url);
  const { teacher, path, classId } = room;
  const pupil = await joinRoom(room, "Maximiliane Oberhausener");
  const opponent = await joinRoom(room, "Oluwadamilola Adeyemi");
  const latecomer = await joinRoom(room, "Bo");
  const due = dayOf(new Date(Date.now() + DAY_MS));
  const task = { classId, ...USUAL_TASK, due, zone: "UTC" };
  await sendForm(teacher, `${path}/tasks/new`, "setTask", task);
  await playAndResign(pupil, { mode: "task", taskId: "1" });
  await startTournament(room);
  await sayReady(pupil, room);
  await sayReady(opponent, room);
  await beginFirstRound(room);
  await sendForm(teacher, path, "startContest", { classId });
  const run = await sendForm(pupil, `${path}/contest`, "enterContest", { classId });
  await callAction(pupil, `${path}/contest`, "sendAnswers", { id: run.id, answers: "" });
  await sendForm(opponent, `${path}/contest`, "enterContest", { classId });
  const { invitation } = await sendForm(teacher, `${path}/settings`, "addTeacher", { classId });
  const { data } = await fetchRound(pupil, room);
  return {
    room,
    pupil,
    latecomer,
    match: `/duel/${data.match?.data.token}`,
    invitationToTeach: `/classes/invitation/${invitation?.token}`,
  };
}

/** Starts a ranked game and resigns it, and gives its address. */
async function playAndResign(player: Caller, fields: Record<string, string>): Promise<string> {
  const { redirect = "" } = await sendForm(player, "/", "play", fields);
  const game = await loadGame(player, redirect);
  assert.ok(game, "The game didn't open.");
  await sendMove(player, { id: game.id, seen: 0, move: "resign" });
  return redirect;
}

/** Makes an invitation to a duel, and gives its address. */
async function invite(host: Caller): Promise<string> {
  const { redirect = "" } = await sendForm(host, "/duel", "invite", { offer: "classic" });
  return redirect;
}

/** Plays a duel's first game as far as a resignation, and gives the duel's address. */
async function finishDuel(host: Caller, friend: Caller): Promise<string> {
  const path = await invite(host);
  const token = idIn(path);
  await sendForm(friend, path, "accept", { token });
  for (const [seen, move] of [
    [0, "first"],
    [0, "1"],
    [1, "resign"],
  ] as const) {
    const request: DuelRequest = { kind: "turn", number: 1, seen, move };
    await callAction(friend, path, "act", { token, request });
  }
  return path;
}
