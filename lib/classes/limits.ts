import { DAY_MS } from "../calendar";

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

/** How many teachers a class may have. */
export const MAX_TEACHERS: number = 10;

/** How many characters a pasted list of names may have. */
export const MAX_LIST_LENGTH: number = 50_000;

/** How many lines a pasted list of names may have, blank ones aside, and how many rows once it is split. */
export const MAX_LIST_LINES: number = 500;

/** How many columns a pasted list may have, empty ones aside. */
export const MAX_LIST_COLUMNS: number = 100;

/** How long a class's code lets pupils in, once joining is opened. */
export const JOINING_MS: number = 7 * DAY_MS;

/** How long an invitation to teach a class works. */
export const TEACHER_INVITATION_MS: number = 7 * DAY_MS;

/** How long a class may go unused before it asks its teachers whether to delete it. */
export const UNUSED_MS: number = 365 * DAY_MS;

/** How many places a class's leaderboards show, so that nobody is seen coming last. */
export const TOP: number = 10;

/** How many tasks a class may hold. */
export const MAX_TASKS: number = 500;

/** How many of a pupil's other tasks the home page and the class's page list. */
export const TASKS_LISTED: number = 4;

/** How far ahead a task may be due. */
export const MAX_DUE_DAYS: number = 365;

/** How many tournaments a class may hold. */
export const MAX_TOURNAMENTS: number = 200;

/** How many rounds a tournament may have. */
export const MAX_ROUNDS: number = 20;

/**
 * How long a class counts as being in a lesson ("led") after a teacher opens one of its pages. It
 * is also how long a task counts as new.
 */
export const LESSON_MS: number = 45 * 60_000;
