import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Duel } from "../../lib/duel/duel";
import { range } from "../../lib/range";
import type { Screen } from "../../lib/server/classes/screen";
import type { DuelReply } from "../../lib/server/duels/play";
import { joinRoom, openRoom } from "../harness/classroom";
import { callAction, sendForm } from "../harness/client";
import { fetchTopic } from "../harness/listening";
import { query } from "../harness/scratch-database";
import {
  anyTurn,
  fetchScreen,
  fetchRound,
  USUAL_TASK,
  beginFirstRound,
  sayReady,
  startTournament,
} from "../harness/tournament";
import { auditDuel } from "./duels";
import { playGame } from "./games";
import type { Bot, LessonLedger } from "./ledger";
import { listenUnreliably } from "./listeners";
import {
  callerOf,
  passOverOutage,
  onceOrTwice,
  oneIn,
  sometimesCut,
  twice,
  untilAnswered,
} from "./network";
import { auditPoints } from "./points";

/** A match as it is stored. */
type StoredMatch = { round: number; token: string; hostId: number; friendId: number | null };

const PUPILS: number = 3;
const PUPIL_STEP_MS: number = 200;
const CATCH_UP_MS: number = 20_000;
const TEACHER_STEP_MS: number = 5000;

/** Makes a class with an odd number of pupils, a task, and a tournament in its first round. */
export async function prepareLesson(url: string): Promise<LessonLedger> {
  const room = await openRoom(url);
  const { teacher, path, classId } = room;
  await sendForm(teacher, `${path}/tasks/new`, "setTask", { classId, ...USUAL_TASK, wins: "10" });
  await startTournament(room, "tiles3");
  const pupils: Bot[] = [];
  for (const number of range(1, PUPILS)) {
    const pupil = await joinRoom(room, `Entrant ${number}`);
    await sayReady(pupil, room);
    pupils.push({ cookie: pupil.cookie, acks: [], runs: [] });
  }
  await beginFirstRound(room);
  const screen = await fetchTopic<Screen>(teacher, `screen.${classId}.classic`);
  return { room, pupils, shown: [], roundsConfirmed: 1, screen };
}

/** Has the teacher begin round after round, and the pupils play their matches and the task, until told to stop. */
export async function keepLeading(
  urls: string[],
  lesson: LessonLedger,
  stop: AbortSignal,
): Promise<void> {
  await Promise.all([
    repeat(0, stop, () => updateProjector(urls, lesson, stop)),
    repeat(TEACHER_STEP_MS, stop, () => pressNextRound(urls, lesson)),
    ...lesson.pupils.map((pupil) =>
      repeat(PUPIL_STEP_MS, stop, () => takePart(urls, lesson, pupil)),
    ),
  ]);
}

/** Checks, once play has stopped, that the projector catches up with a fresh read by listening alone. */
export async function checkProjector(urls: string[], lesson: LessonLedger): Promise<void> {
  const fresh = await untilAnswered("the projector", () =>
    fetchTopic<Screen>(callerOf(urls, lesson.room.teacher), lesson.screen.topic),
  );
  const patience = AbortSignal.timeout(CATCH_UP_MS);
  while (lesson.screen.version !== fresh.version && !patience.aborted) {
    await updateProjector(urls, lesson, patience);
  }
  assert.deepEqual(lesson.screen, fresh, "The projector missed a change.");
}

/** Has the projector listen once. */
async function updateProjector(
  urls: string[],
  lesson: LessonLedger,
  stop: AbortSignal,
): Promise<void> {
  const heard = await listenUnreliably(urls, lesson.room.teacher, lesson.screen, stop);
  if (heard) lesson.screen = heard;
}

/** Checks that each confirmed round was paired exactly once, and that every match still holds the moves that its pupils were shown. */
export async function auditLesson(
  url: string,
  { shown, roundsConfirmed, pupils, screen }: LessonLedger,
): Promise<void> {
  const matches = await query<StoredMatch>(
    url,
    `SELECT round, token, match."hostId", match."friendId"
     FROM "Match" AS match JOIN "Duel" AS duel ON duel.id = "duelId"`,
  );
  const [{ round: rounds = 0 } = {}] = await query<{ round?: number }>(
    url,
    `SELECT round FROM "Tournament"`,
  );
  assert.ok(rounds >= roundsConfirmed, "A round was lost.");
  assert.deepEqual(
    new Set(matches.map(({ round }) => round)),
    new Set(range(1, rounds)),
    "A round has no matches.",
  );
  const seats = matches.flatMap(({ round, hostId, friendId }) =>
    [hostId, friendId].map((id) => `${round} ${id}`),
  );
  assert.equal(new Set(seats).size, seats.length, "Someone was paired twice in a round.");
  const duels: Duel[] = [];
  for (const { token } of matches) {
    duels.push(
      await auditDuel(
        url,
        token,
        shown.filter((own) => own.token === token),
      ),
    );
  }
  assert.ok(
    shown.every((own) => matches.some(({ token }) => token === own.token)),
    "A match was lost.",
  );
  const points = await auditPoints(url, screen.data);
  const games = duels.flatMap((duel) => duel.games).length;
  const taskTurns = pupils.flatMap(({ acks }) => acks).length;
  console.log(
    `  Right: ${rounds} rounds, ${games} games in matches, ${points} points, ${taskTurns} turns in a task.`,
  );
}

/** Does something again and again, with a pause before each time, until told to stop. */
async function repeat(
  pauseMs: number,
  stop: AbortSignal,
  step: () => Promise<void>,
): Promise<void> {
  while (!stop.aborted) {
    await setTimeout(pauseMs);
    try {
      await step();
    } catch (error) {
      passOverOutage(error);
    }
  }
}

/** Presses "Next round" twice at once, as two teachers might. */
async function pressNextRound(urls: string[], lesson: LessonLedger): Promise<void> {
  const { teacher, path, classId } = lesson.room;
  const { tournament } = await fetchScreen(callerOf(urls, teacher), lesson.room);
  const round = tournament?.round ?? 0;
  const fields = {
    classId,
    id: "1",
    round: String(round),
    sure: "on",
    stalledShown: String(PUPILS),
  };
  const replies = await Promise.all(
    twice(() => sendForm(callerOf(urls, teacher), path, "nextRound", fields)),
  );
  if (replies.some(({ refusal }) => !refusal)) lesson.roundsConfirmed = round + 1;
}

/** Has a pupil take a turn in their match, press "Ready" if they must, or now and then play the task. */
async function takePart(urls: string[], { room, shown }: LessonLedger, pupil: Bot): Promise<void> {
  if (pupil.acks.length === 0 || oneIn(10)) {
    await playGame(urls, pupil, "task").catch(passOverOutage);
  }
  const page = `${room.path}/tournament`;
  const round = await fetchRound(callerOf(urls, pupil), room);
  const match = round.data.match?.data;
  if (round.data.entry.data?.ready === false) {
    await sendForm(callerOf(urls, pupil), page, "sayReady", {
      classId: room.classId,
      ready: "true",
    });
  }
  if (!match) return;
  shown.push(match);
  const turn = anyTurn(match);
  if (!turn) return;
  // Rounds come too fast for most games to be played out, and there must be points to audit.
  const request = oneIn(2) ? { ...turn, move: "resign" } : turn;
  const sent = { token: match.token, request };
  const replies = await Promise.all(
    onceOrTwice(() =>
      callAction<DuelReply>(sometimesCut(callerOf(urls, pupil)), page, "act", sent),
    ),
  );
  shown.push(...replies.flatMap(({ own }) => own ?? []));
}
