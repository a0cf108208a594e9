import { DAY_MS } from "../calendar";

/** How many invitations and games in play a player may have. */
export const MAX_OPEN_DUELS: number = 20;

/** How many games one duel may hold, since they are all read together. */
export const MAX_GAMES: number = 100;

/** How long an invitation stands, and a request for a rematch is listed. */
export const INVITATION_MS: number = 7 * DAY_MS;

/** How many games a tournament's match has. */
export const MATCH_GAMES: number = 2;

/** A tournament lapses this long after its latest round began, and that round's matches with it. */
export const ROUND_MS: number = 2 * 3_600_000;

/** When a match has stood still this long, the teacher who ends its round is asked who has gone. */
export const AWAY_MS: number = 60_000;
