import {
  MAX_CLASS_NAME,
  MAX_CLASSES,
  MAX_CONTESTS,
  MAX_DUE_DAYS,
  MAX_LIST_LENGTH,
  MAX_LIST_LINES,
  MAX_PUPILS,
  MAX_ROUNDS,
  MAX_TASKS,
  MAX_TEACHERS,
  MAX_TOURNAMENTS,
} from "@/lib/classes/limits";
import { MAX_OPEN_DUELS } from "@/lib/duel/limits";
import { MAX_UNFINISHED } from "@/lib/ranking/classic";
import { MAX_WINS } from "@/lib/ranking/task";
import type { Refusal, RefusalName } from "@/lib/refusal";
import { counted } from "./phrases";

const SENTENCES: Record<RefusalName, string> = {
  "bad-request": "That request wasn't understood. Reload the page and try again.",
  "signed-out": "You are no longer signed in. Sign in to carry on.",
  "other-player":
    "Someone else has signed in on this browser, so nothing was done. The page now shows who.",
  "sign-in-again": "To show that it is you, sign in again first.",
  "no-cookies": "This browser blocks cookies, and signing in needs one. Allow them for this site.",
  unavailable: "The server can't answer just now. Nothing is lost; try again in a moment.",
  "too-many": "Too many attempts.",
  "not-found": "That no longer exists, or someone else has signed in on this browser.",
  finished: "This game had already finished.",
  stale: "This game had already moved on, perhaps in another tab. This is the current position.",
  "already-moved": "Your earlier move had gone through after all. This is the current position.",
  "illegal-move": "That move isn't allowed here.",
  "too-many-unfinished": `You have ${MAX_UNFINISHED} unfinished classic games. Finish or resign one to start another.`,
  "too-many-duels": `You have ${MAX_OPEN_DUELS} duels open. Finish, leave or withdraw one to start another.`,
  "duel-taken": "Someone else has accepted this invitation.",
  "duel-over": "This duel is over. Start another to play on.",
  "not-your-turn": "It isn't your turn.",
  "class-name": `A class's name needs 1 to ${MAX_CLASS_NAME} characters.`,
  "too-many-classes": `You can teach ${MAX_CLASSES} classes, and be in as many. Delete or leave one first.`,
  "wrong-class-code":
    "No class has that code. A class's code has six letters and digits, and a card's has twelve. Check it with your teacher.",
  "class-closed":
    "This class is closed to new pupils. If you are already in it, use your card. If not, ask your teacher to open it.",
  "class-full": `The class is full: it can have ${MAX_PUPILS} pupils.`,
  "name-in-class":
    "Someone in this class already has that name. If it is you, use your card: type its code here. If it is someone else, add an initial to your name.",
  "someone-is-in": "Someone is already in this class on this browser.",
  "guest-has-games":
    "You have played here as a guest, and those games would stay behind. Read the note above, and press “Join” again if you still want to.",
  "wrong-card":
    "No card has that code. Check its twelve letters and digits. If your teacher has made you a new card, only that one works.",
  "name-repeated":
    "Two pupils can't have the same name. Add an initial or a number to tell them apart.",
  "list-too-long": `A list can have ${MAX_LIST_LINES} lines and ${MAX_LIST_LENGTH.toLocaleString("en")} characters. Paste one class at a time, or only its names.`,
  "list-empty": "There is nobody new on this list.",
  "too-many-teachers": `A class can have ${MAX_TEACHERS} teachers.`,
  "invitation-gone": "This invitation has been used or withdrawn, or is more than a week old.",
  "last-teacher":
    "You are this class's only teacher. Add another before you leave, or delete the class.",
  "too-many-contests": `This class has had ${MAX_CONTESTS} contests. Create a new class to hold more.`,
  "no-contest": "No contest has started yet.",
  "contest-over": "The contest is over.",
  "contest-taken": "You have had your one attempt at this contest.",
  "task-range": "The smallest and the largest start must be whole numbers from 1 to 9,999.",
  "task-range-order": "The smallest start can't be more than the largest.",
  "task-wins": `Wins in a row must be a whole number from 1 to ${MAX_WINS}.`,
  "task-reverse-heaps": "Several heaps can be played only where the last move wins.",
  "task-one-sided":
    "From every start in that range the same side wins, so there would be nothing to choose. Widen the range.",
  "due-date": `A due date must be a day within the next ${MAX_DUE_DAYS}.`,
  "due-past": "That due date has passed.",
  "too-many-tasks": `A class can hold ${MAX_TASKS} tasks. Delete some old ones first.`,
  "task-closed": "Your teacher has closed this task.",
  "task-done": "You have done this task.",
  "too-many-tournaments": `This class has had ${MAX_TOURNAMENTS} tournaments. Create a new class to hold more.`,
  "too-many-rounds": `A tournament can have ${MAX_ROUNDS} rounds. End this one, and start another.`,
  "tournament-over": "The tournament is over.",
  "nobody-ready": "Nobody has pressed “Ready” yet.",
  "ladder-complete": "You have passed every level.",
  "day-complete": "You have played all of today's games.",
  "new-day": "A new day has begun, with new rules. Here is its set.",
  "name-length": "A name needs 1 to 24 characters.",
  "name-characters":
    "A name needs a letter or digit, and may only have letters, digits, spaces and marks such as . _ - ' ·",
  "name-taken": "That name is taken, or looks too much like one that is.",
  "name-unacceptable":
    "Choose another name: that one is rude, or could pass for the site's staff or a guest.",
  "name-mismatch": "That isn't the account's name. Type it to confirm.",
  "password-length": "A password needs 8 to 128 characters.",
  "wrong-sign-in": "That name and password don't match. Check both and try again.",
  "wrong-password": "That isn't your current password.",
  "wrong-code": "That name and recovery code don't match. A code works only once.",
  "wrong-key": "That isn't the admin key.",
  guest: "A guest can't do that. Create an account first.",
  pupil: "A pupil can't do that. Ask your teacher.",
  "not-admin": "Enter the admin key first.",
};

/** Turns a refusal into sentences. */
export function explain({ refusal, waitSeconds }: Refusal): string {
  if (!waitSeconds) return SENTENCES[refusal];
  return `${SENTENCES[refusal]} Try again in ${describeWait(waitSeconds)}.`;
}

/** Writes a wait in seconds or, rounding up, in minutes. */
function describeWait(seconds: number): string {
  return seconds < 60 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute");
}
