import type { Live } from "../../lib/live";
import type { GameState } from "../../lib/modes/ranked-game";
import type { Screen } from "../../lib/server/classes/screen";
import type { OwnDuel } from "../../lib/server/duels/store";
import type { ScoredRun } from "../../lib/server/sprint/sprints";
import type { Room } from "../harness/classroom";
import type { Caller } from "../harness/client";

/** Everything that happened on the players' side, which the audit compares with the database. */
export type Ledger = {
  bots: Bot[];
  pairs: Pair[];
  /** Responses that the server should never give a player, even during a fault. */
  rawErrors: string[];
  adminCookie: string;
  room: Room;
  pupils: Pupil[];
  colleague: Colleague;
  lesson: LessonLedger;
};

/**
 * A second class, which plays a task and a tournament. `shown` holds every state of a match that
 * its pupils were sent.
 */
export type LessonLedger = {
  room: Room;
  pupils: Bot[];
  shown: OwnDuel[];
  roundsConfirmed: number;
  /** What a projector that has listened all along is showing. */
  screen: Live<Screen>;
};

/** A simulated player, with all that the server has told them. */
export type Bot = {
  /** A guest has no name. */
  name?: string;
  cookie: string;
  /** Set once the player has asked for their account to be deleted. */
  leaving?: "asked" | "confirmed";
  acks: Ack[];
  runs: RunAck[];
  place?: Place;
};

/**
 * A pupil whose joining the server has confirmed. `deadCards` are the pupil's cards that were
 * replaced.
 */
export type Pupil = { name: string; bot: Bot; deadCards: string[] };

/** An account that keeps joining the class's teachers and leaving them. */
export type Colleague = {
  name: string;
  cookie: string;
  /** Whether they teach the class. Unset while a request to start or stop has had no answer. */
  teaches?: boolean;
  /** How many times the server has confirmed a change. */
  changes: number;
};

/**
 * A turn that the server acknowledged: the moves before the turn, and the game's state after it.
 */
export type Ack = { gameId: number; against: string; state: GameState };

/** A run's result, as the server acknowledged it. */
export type RunAck = Pick<ScoredRun, "score" | "ruling"> & { id: number };

/** A player's place in the class. */
export type Place = {
  name: string;
  /** Whether they are in the class. Unset while a request to join or leave has had no answer. */
  member?: boolean;
};

/** A duel's two players, and every state that either was shown. */
export type Pair = {
  token: string;
  players: Caller[];
  shown: OwnDuel[];
  /** When the server last confirmed a request. */
  confirmedAt: number;
  /** How many held requests brought news. */
  heard: number;
};

/** Counts the different states of their duel that a pair were shown. */
export function countStatesShown({ shown }: Pair): number {
  return new Set(shown.map(({ version }) => version)).size;
}
