import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { memberPace, waitingPace } from "../../app/_transport/paces";
import { hasEnded, winsOf } from "../../lib/duel/duel";
import { casualRandom as random } from "../../lib/game/random";
import { range } from "../../lib/range";
import { isRefusal } from "../../lib/refusal";
import type { Pulse } from "../../lib/server/classes/pulse";
import type { DuelReply } from "../../lib/server/duels/play";
import type { OwnDuel } from "../../lib/server/duels/store";
import { startApp } from "../harness/app";
import { joinRoom, openRoom, type Room } from "../harness/classroom";
import { callAction, getPage, sendForm, type Caller } from "../harness/client";
import {
  anyTurn,
  fetchJson,
  fetchScreen,
  fetchOwnTournament,
  findPulseAddress,
} from "../harness/tournament";
import { describeWaits, noteWait, rateOf, report } from "./figures";

/** A pupil, and how many wins the pupil's own board has shown. */
type Pupil = { name: string; caller: Caller; wins: number };

/** A tournament that is being measured. `moves` gathers how long each move took. */
type Trial = { room: Room; pulse: string; pupils: Pupil[]; moves: number[] };

const PUPILS: number = 200;
const ROUNDS: number = 3;
const AT_ONCE: number = 8;
const THOUGHT_MS: number = 1000;
const PULSE_MS: number = Number(memberPace(0, false, true));
const WAITING_MS: number = Number(waitingPace(0, false));

/**
 * Has a full class play three rounds on the embedded database, each pupil polling as their page
 * does.
 */
export async function benchTournament(): Promise<void> {
  const app = await startApp();
  const room = await openRoom(app.url);
  const { teacher, path, classId } = room;
  const pupils = await fillRoom(room, PUPILS);
  await sendForm(teacher, path, "startTournament", { classId, preset: "classic" });
  await rateOf(pupils, AT_ONCE, ({ caller }) =>
    sendForm(caller, `${path}/tournament`, "sayReady", { classId, ready: "true" }),
  );
  const trial = { room, pulse: await findPulseAddress(room), pupils, moves: [] };
  for (const round of range(1, ROUNDS)) await playRound(trial, round);
  await checkPoints(trial);
  report(
    `${PUPILS} pupils' moves in ${ROUNDS} rounds`,
    `every point accounted for; ${describeWaits(trial.moves)}`,
  );
  await app.stop();
}

/** Adds `size` pupils to a class, by its code. */
async function fillRoom(room: Room, size: number): Promise<Pupil[]> {
  const pupils: Pupil[] = [];
  await rateOf(range(1, size), AT_ONCE, async (number) => {
    const name = `Pupil ${number}`;
    pupils.push({ name, caller: await joinRoom(room, name), wins: 0 });
  });
  return pupils;
}

/** Presses "Next round", and has everyone find their board and play their match. */
async function playRound(trial: Trial, round: number): Promise<void> {
  const { teacher, path, classId } = trial.room;
  const began = Date.now();
  let lastSeatedAt = began;
  const playing = trial.pupils.map(async (pupil) => {
    const match = await awaitBoard(trial, pupil, round);
    lastSeatedAt = Date.now();
    const { duel, role } = await playMatch(trial, pupil, match);
    pupil.wins += winsOf(duel, role);
  });
  const fields = { classId, id: "1", round: String(round - 1) };
  const { refusal } = await sendForm(teacher, `${path}/screen`, "nextRound", fields);
  assert.equal(refusal, undefined);
  await Promise.all(playing);
  report(
    `Round ${round}, from "Next round" until the last has their board`,
    `${((lastSeatedAt - began) / 1000).toFixed(1)} s`,
  );
}

/** Listens to the pulse until a round has begun, and then fetches the pupil's match. */
async function awaitBoard(
  { room, pulse }: Trial,
  { caller }: Pupil,
  round: number,
): Promise<OwnDuel> {
  await setTimeout(random(PULSE_MS));
  while ((await fetchJson<Pulse>(caller, pulse)).activities.tournament?.round !== round) {
    await setTimeout(PULSE_MS);
  }
  const { match } = await fetchOwnTournament(caller, room);
  assert.ok(match, "A pupil was given no match.");
  return match;
}

/** Plays a match to its end, listening to the pulse meanwhile. */
async function playMatch(
  { room, pulse, moves }: Trial,
  { caller }: Pupil,
  dealt: OwnDuel,
): Promise<OwnDuel> {
  let own = dealt;
  let heardAt = Date.now();
  while (!hasEnded(own.duel)) {
    if (Date.now() - heardAt >= PULSE_MS) {
      heardAt = Date.now();
      await fetchJson(caller, pulse);
    }
    const request = anyTurn(own);
    await setTimeout(request ? THOUGHT_MS : WAITING_MS);
    if (!request) {
      own = await pollMatch(caller, own);
      continue;
    }
    const sent = { token: own.token, request };
    const reply = await noteWait(moves, () =>
      callAction<DuelReply>(caller, `${room.path}/tournament`, "act", sent),
    );
    assert.ok(!isRefusal(reply), "A move was refused.");
    own = reply.own;
  }
  return own;
}

/** Asks once whether the other side has moved. */
async function pollMatch(caller: Caller, own: OwnDuel): Promise<OwnDuel> {
  const { status, body } = await getPage(caller, `/api/duel/${own.token}?v=${own.version}`);
  assert.ok(status === 200 || status === 204, `A poll answered ${status}.`);
  return status === 200 ? JSON.parse(body) : own;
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
