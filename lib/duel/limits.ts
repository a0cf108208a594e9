import { DAY_MS } from "../calendar";

/** How many invitations and games in play a player may have. */
export const MAX_OPEN_DUELS: number = 20;

/** How many games one duel may hold, since they are all read together. */
export const MAX_GAMES: number = 100;

/** How long an invitation can be accepted, and an unanswered rematch request is listed. */
export const INVITATION_MS: number = 7 * DAY_MS;

/** How many games a tournament's match has. */
export const MATCH_GAMES: number = 2;

/**
 * A tournament and its open matches expire this long after its latest round began. Expiry is worked
 * out on reading, since nothing runs between requests.
 */
export const ROUND_MS: number = 2 * 3_600_000;

/**
 * If a match has had no move for this long, the teacher who ends the round is asked who is absent.
 * The server can't tell, since a silent board may be a pupil thinking.
 */
export const AWAY_MS: number = 60_000;
