import { explain } from "./explain";

/** The name of something that an action can have a page say. */
export type NoticeName = keyof typeof NOTICES;

/** What each notice says. */
export const NOTICES = {
  "account-deleted": "Your account is deleted.",
  "account-recovered":
    "Your new password is set. That recovery code is used up: create another below.",
  "nickname-saved": "Your nickname is saved.",
  "name-changed": "Your name is changed.",
  "password-changed": "Your password is changed, and every other device is signed out.",
  "others-signed-out": "Every other device is signed out.",
  "recovery-code-cancelled": "Your recovery code is cancelled: create a new one.",
  "recovery-code-made": "Write this down now. It won't be shown again.",
  "admin-locked": "The admin page is locked again.",
  "player-renamed":
    "The player is renamed. Tell them the new name: it is the one they now sign in with. To keep them off the leaderboards whatever they call themselves, hide them too.",
  "player-hidden": "The player is hidden from every public leaderboard.",
  "player-shown": "The player is back on the leaderboards.",
  "player-removed": "The player is removed.",
  "password-set": "The password is set. They can sign in with it straight away.",
  "too-many-unfinished": explain({ refusal: "too-many-unfinished" }),
  "new-day": explain({ refusal: "new-day" }),
  "invitation-withdrawn": "Your invitation is withdrawn.",
  "class-renamed": "The class is renamed.",
  "class-deleted": "The class is deleted.",
  "class-left": "You have left the class. Your games are still yours.",
  "code-changed": "The old code no longer works.",
  "pupil-renamed": "The pupil is renamed.",
  "pupil-removed": "The pupil is removed. To keep them out, close joining or change the code.",
  "pupils-added":
    "The pupils are in the class. Print their cards, and hand them out. If nobody else is to join, close joining.",
  "pupil-signed-out":
    "You are no longer signed in. Use your card to carry on. If it no longer works, ask your teacher.",
  "card-replaced":
    "The old card no longer works, and its devices are signed out. Print the new one.",
  "cards-replaced": "The old cards no longer work, and their devices are signed out. Print these.",
  "task-set": "The task is set.",
  "task-deleted": "The task is deleted. Its games stay with their pupils.",
  "due-changed": "The due date is changed.",
  "class-kept": "The class is kept. It will ask again if it goes unused for another year.",
  "teaching-left": "You no longer teach the class. Its other teachers keep it.",
};
