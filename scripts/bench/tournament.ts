import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { hasEnded, winsOf } from "../../lib/duel/duel";
import type { Live } from "../../lib/live";
import { range } from "../../lib/range";
import { isRefusal } from "../../lib/refusal";
import type { OwnRound } from "../../lib/server/classes/tournaments/own-tournament";
import type { DuelReply } from "../../lib/server/duels/play";
import type { OwnDuel } from "../../lib/server/duels/store";
import { startApp } from "../harness/app";
import { joinRoom, openRoom, type Room } from "../harness/classroom";
import { callAction, sendForm, type Caller } from "../harness/client";
import { askForNews, fetchTopic } from "../harness/listening";
import { anyTurn, fetchRound, fetchScreen, sayReady, startTournament } from "../harness/tournament";
import { describeWaits, median, noteWait, rateOf, report, spread } from "./figures";

/** A pupil, the topics that their page shows, and how many wins their own board has shown. */
type Pupil = { name: string; caller: Caller; shown: Map<string, Live<unknown>>; wins: number };

/** A tournament that is being measured. `moves` gathers how long each move took. */
type Trial = { room: Room; pupils: Pupil[]; moves: number[] };

/** The sizes of class that are measured, and how soon each should have its boards. */
const CLASSES: { size: number; maxSeconds: number }[] = [
  { size: 30, maxSeconds: 1.5 },
  { size: 200, maxSeconds: 6 },
];
const ROUNDS: number = 3;
const AT_ONCE: number = 8;
const THOUGHT_MS: number = 1000;
const LOBBY_MS: number = 2000;

/** Has classes play three rounds on the embedded database, each pupil listening as their page does. */
export async function benchTournament(): Promise<void> {
  const app = await startApp();
  for (const { size, maxSeconds } of CLASSES) {
    const trial = await prepareTrial(app.url, size);
    const seconds: number[] = [];
    for (const round of range(1, ROUNDS)) seconds.push(await playRound(trial, round));
    await checkPoints(trial);
    const measure = `From "Next round" until the last of ${size} has their board, s`;
    report(measure, spread(seconds, 1), median(seconds) <= maxSeconds);
    report("Their moves", `every point accounted for; ${describeWaits(trial.moves)}`);
  }
  await app.stop();
}

/** Makes a class of `size` pupils, who are all ready for a tournament. */
async function prepareTrial(url: string, size: number): Promise<Trial> {
  const room = await openRoom(url);
  await startTournament(room);
  const pupils: Pupil[] = [];
  await rateOf(range(1, size), AT_ONCE, async (number) => {
    const name = `Pupil ${number}`;
    const caller = await joinRoom(room, name);
    await sayReady(caller, room);
    pupils.push({ name, caller, shown: new Map(), wins: 0 });
  });
  return { room, pupils, moves: [] };
}

/** Presses "Next round", has everyone play their match, and gives the seconds until all had boards. */
async function playRound(trial: Trial, round: number): Promise<number> {
  const { room, pupils } = trial;
  const { tournament } = await fetchScreen(room.teacher, room);
  await rateOf(pupils, AT_ONCE, (pupil) => openLobby(room, pupil));
  let lastSeatedAt = 0;
  const playing = pupils.map(async (pupil) => {
    const match = await awaitBoard(room, pupil, round);
    lastSeatedAt = Date.now();
    const { duel, role } = await playMatch(trial, pupil, match);
    pupil.wins += winsOf(duel, role);
  });
  await setTimeout(LOBBY_MS);
  const began = Date.now();
  const fields = { classId: room.classId, id: String(tournament?.id), round: String(round - 1) };
  const { refusal } = await sendForm(room.teacher, `${room.path}/screen`, "nextRound", fields);
  assert.equal(refusal, undefined);
  await Promise.all(playing);
  return (lastSeatedAt - began) / 1000;
}

/** Loads the topics of a pupil who waits for a round: the banner, the round and the points. */
async function openLobby(room: Room, pupil: Pupil): Promise<void> {
  const calls = await fetchTopic(pupil.caller, `calls.${room.classId}`);
  const round = await fetchRound(pupil.caller, room);
  pupil.shown = new Map([calls, round, round.data.entry].map((live) => [live.topic, live]));
}

/** Listens until a round has begun, and gives the pupil's match. */
async function awaitBoard(room: Room, pupil: Pupil, number: number): Promise<Live<OwnDuel>> {
  for (;;) {
    const { tournament, match, entry } = await hear<OwnRound>(pupil, `round.${room.classId}`);
    if (tournament?.round !== number) continue;
    assert.ok(match, "A pupil was given no match.");
    pupil.shown.delete(entry.topic);
    return match;
  }
}

/** Plays a match to its end. */
async function playMatch(
  { room, moves }: Trial,
  pupil: Pupil,
  match: Live<OwnDuel>,
): Promise<OwnDuel> {
  pupil.shown.set(match.topic, match);
  let own = match.data;
  while (!hasEnded(own.duel)) {
    const request = anyTurn(own);
    if (request) {
      await setTimeout(THOUGHT_MS);
      const sent = { token: own.token, request };
      const reply = await noteWait(moves, () =>
        callAction<DuelReply>(pupil.caller, `${room.path}/tournament`, "act", sent),
      );
      assert.ok(!isRefusal(reply), "A move was refused.");
    }
    own = await hear<OwnDuel>(pupil, match.topic);
  }
  return own;
}

/** Has a pupil's page listen once, and gives one topic's data as the page then shows it. */
async function hear<Data>({ caller, shown }: Pupil, topic: string): Promise<Data> {
  const news = await askForNews(caller, [...shown.values()]);
  for (const live of Object.values(news)) {
    assert.ok(live, "A pupil's topic is gone.");
    shown.set(live.topic, live);
  }
  return shown.get(topic)?.data as Data;
}

/** Checks that the projector gives everyone the points that their own boards showed. */
async function checkPoints({ room, pupils }: Trial): Promise<void> {
  const { tournament } = await fetchScreen(room.teacher, room);
  const shown = tournament?.placings.map(({ name, score }) => `${name}: ${score}`);
  const expected = pupils
    .filter(({ wins }) => wins > 0)
    .map(({ name, wins }) => `${name}: ${wins}`);
  assert.deepEqual(shown?.sort(), expected.sort());
}
