import assert from "node:assert/strict";
import { isTurnOf, seenBy, type DuelRequest } from "../../lib/duel/duel";
import { currentState } from "../../lib/game/game";
import { formatMoves } from "../../lib/game/move";
import { coinToss } from "../../lib/game/opponents";
import type { Preset } from "../../lib/game/presets";
import { casualRandom as random, pick } from "../../lib/game/random";
import { itemAt } from "../../lib/lists";
import type { Live } from "../../lib/live";
import type { Screen } from "../../lib/server/classes/screen";
import type { OwnRound } from "../../lib/server/classes/tournaments/own-tournament";
import type { OwnDuel } from "../../lib/server/duels/store";
import type { Room } from "./classroom";
import { sendForm, type Caller } from "./client";
import { fetchTopic } from "./listening";

/** The fields that set the task that the form offers. */
export const USUAL_TASK = { preset: "classic", low: "3", high: "12", wins: "3" } as const;

/** Has the teacher start a tournament. */
export async function startTournament(
  { teacher, path, classId }: Room,
  preset: Preset = "classic",
): Promise<void> {
  const { refusal } = await sendForm(teacher, path, "startTournament", {
    classId,
    preset,
  });
  assert.equal(refusal, undefined);
}

/** Has a pupil press "Ready". */
export async function sayReady(pupil: Caller, { path, classId }: Room): Promise<void> {
  const { refusal } = await sendForm(pupil, `${path}/tournament`, "sayReady", {
    classId,
    ready: "true",
  });
  assert.equal(refusal, undefined);
}

/** Has the teacher begin the first round, and checks that it has begun. */
export async function beginFirstRound(room: Room): Promise<void> {
  const { teacher, path, classId } = room;
  const before = await fetchScreen(teacher, room);
  await sendForm(teacher, path, "nextRound", {
    classId,
    id: String(before.tournament?.id),
    round: "0",
  });
  const after = await fetchScreen(teacher, room);
  assert.equal(after.tournament?.round, 1);
}

/** Fetches what the projector shows. */
export async function fetchScreen(teacher: Caller, { classId }: Room): Promise<Screen> {
  const { data } = await fetchTopic<Screen>(teacher, `screen.${classId}.classic`);
  return data;
}

/** Fetches what a pupil's page for the tournament shows. */
export function fetchRound(pupil: Caller, { classId }: Room): Promise<Live<OwnRound>> {
  return fetchTopic(pupil, `round.${classId}`);
}

/** Picks any legal turn in a match, or gives null if it isn't the player's turn. */
export function anyTurn({ duel, role }: OwnDuel): DuelRequest | null {
  if (!isTurnOf(duel, role)) return null;
  const { game } = seenBy(role, itemAt(duel.games, -1));
  const move = game.first
    ? formatMoves([coinToss(currentState(game), random)])
    : pick(["first", "second"], random);
  return { kind: "turn", number: duel.games.length, seen: game.moves.length, move };
}
