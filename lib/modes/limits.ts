/** How many unfinished classic games a player may have. */
export const MAX_UNFINISHED: number = 10;

/** The most wins in a row that a task may ask for. */
export const MAX_WINS: number = 10;
