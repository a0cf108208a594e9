import { DAY_MS } from "../calendar";

/** How many invitations and games in play a player may have. */
export const MAX_OPEN_DUELS: number = 20;

/** How many games one duel may hold, since they are all read together. */
export const MAX_GAMES: number = 100;

/** How long an invitation stands, and a request for a rematch is listed. */
export const INVITATION_MS: number = 7 * DAY_MS;
