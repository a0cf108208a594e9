/** How many pupils a class may have. */
export const MAX_PUPILS: number = 200;

/** How many classes a player may teach, and how many they may be in. */
export const MAX_CLASSES: number = 50;

/** How many contests a class may hold. */
export const MAX_CONTESTS: number = 500;

/** How long a class's name may be. */
export const MAX_CLASS_NAME: number = 60;

/** How long a contest is open. */
export const CONTEST_MS: number = 180_000;

/** How long a return code works. */
export const RETURN_MINUTES: number = 15;

/** How many places a class's leaderboards show, so that nobody is seen coming last. */
export const TOP: number = 10;
