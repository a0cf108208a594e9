// Who may do what in a class: a row for every page, handler, topic and action.

export const NO = "not-found";
export const OK = "ok";
const TAKEN = "name-in-class";
const SPENT = "contest-taken";
const OUT = "/sign-in";
const CARD = "/join";
const BACK = "/join/CODE";
const LIST = "/classes";
export const IN = "/classes/1";
const ROLL = "/classes/1/pupils";
const NEW = "/classes/3";
const CLASS = { classId: 1 };
const PUPIL = { ...CLASS, id: 1 };
export const SURE = { ...CLASS, sure: "on" };
const ROUND = { ...PUPIL, ...SURE, round: 1 };
const TASK = { ...CLASS, preset: "classic", low: 3, high: 20, wins: 3 };
export const password = "a teacher's password";
export const ROLES = [
  "signed out",
  "a stranger",
  "a pupil",
  "a removed pupil",
  "a pupil with a replaced card",
  "a member with an account",
  "another class's teacher",
  "a teacher who has left",
  "a second teacher",
  "the owner",
];

// Everything is aimed at class 1, and at its pupil, game, task, tournament or match 1.
// A result is a refusal's
// name, "ok", or the page that it leads to. An empty input stands for the right code or token.
// prettier-ignore
export const TABLE = {
  //                                              input                          out    stranger  pupil     removed  replaced  account  other  left   second  owner
  "classes/page.tsx":                            [null,                          OK,    OK,       IN,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "classes/invitation/[token]/page.tsx":         [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "join/[[...code]]/page.tsx":                   [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "classes/[id]/page.tsx":                       [null,                          OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    OK,     OK],
  "classes/[id]/contest/page.tsx":               [null,                          OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    NO,     NO],
  "classes/[id]/screen/page.tsx":                [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/settings/page.tsx":              [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/pupils/page.tsx":                [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/add/page.tsx":                   [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/cards/page.tsx":                 [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/delete/page.tsx":                [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/pupils/[pupil]/page.tsx":        [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/pupils/[pupil]/[game]/page.tsx": [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/results/route.ts":               [null,                          NO,    NO,       NO,       NO,      NO,       NO,      NO,    NO,    OK,     OK],
  "classes/[id]/workbook/route.ts":              [null,                          NO,    NO,       NO,       NO,      NO,       NO,      NO,    NO,    OK,     OK],
  "classes/[id]/history/page.tsx":               [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/tasks/new/page.tsx":             [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/tournaments/[tournament]/page.tsx":[null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/matches/[match]/page.tsx":       [null,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  "classes/[id]/tasks/[task]/page.tsx":          [null,                          OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    OK,     OK],
  "classes/[id]/tasks/page.tsx":                 [null,                          OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    NO,     NO],
  "classes/[id]/tournament/page.tsx":            [null,                          OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    NO,     NO],
  "teach/page.tsx":                              [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "board/page.tsx":                              [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "teach/worksheet/page.tsx":                    [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "join/guest/route.ts":                         [null,                          OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  "topic calls.1":                               [null,                          NO,    NO,       OK,       NO,      NO,       OK,      NO,    NO,    NO,     NO],
  "topic class.1.classic":                       [null,                          NO,    NO,       OK,       NO,      NO,       OK,      NO,    NO,    OK,     OK],
  "topic screen.1.classic":                      [null,                          NO,    NO,       NO,       NO,      NO,       NO,      NO,    NO,    OK,     OK],
  "topic results.1":                             [null,                          NO,    NO,       NO,       NO,      NO,       NO,      NO,    NO,    OK,     OK],
  "topic contest.1":                             [null,                          NO,    NO,       OK,       NO,      NO,       OK,      NO,    NO,    NO,     NO],
  "topic round.1":                               [null,                          NO,    NO,       OK,       NO,      NO,       OK,      NO,    NO,    NO,     NO],
  "topic points.1":                              [null,                          NO,    NO,       OK,       NO,      NO,       OK,      NO,    NO,    NO,     NO],
  newClass:                                      [{ name: "8C" },                OUT,   NEW,      "pupil",  CARD,    CARD,     NEW,     NEW,   NEW,   NEW,    NEW],
  join:                                          [{ name: "Amir", code: "" },    TAKEN, TAKEN,    TAKEN,    TAKEN,   TAKEN,    BACK,    TAKEN, TAKEN, TAKEN,  TAKEN],
  readCard:                                      [{ code: "" },                  OK,    OK,       OK,       OK,      OK,       OK,      OK,    OK,    OK,     OK],
  enterByCard:                                   [{ code: "" },                  IN,    IN,       IN,       IN,      IN,       IN,      IN,    IN,    IN,     IN],
  startTeaching:                                 [{ token: "" },                 OUT,   IN,       "pupil",  CARD,    CARD,     IN,      IN,    IN,    IN,     IN],
  setClassName:                                  [{ name: "8C", ...CLASS },      OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  setJoining:                                    [{ ...CLASS, open: false },     OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  showRule:                                      [{ ...CLASS, shown: true },     OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  changeCode:                                    [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  keepClass:                                     [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    IN,     IN],
  deleteWholeClass:                              [SURE,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    LIST,   LIST],
  addToRegister:                                 [{ ...CLASS, names: "Cy" },     OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    ROLL,   ROLL],
  renamePupil:                                   [{ name: "Amir K", ...PUPIL },  OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  newCard:                                       [PUPIL,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  newCardsForAll:                                [SURE,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  removeFromClass:                               [{ ...PUPIL, ...SURE },         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    ROLL,   ROLL],
  addTeacher:                                    [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  withdrawTeacherLink:                           [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  leaveTeaching:                                 [SURE,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    LIST,   LIST],
  startContest:                                  [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  endContest:                                    [CLASS,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  removeTeacher:                                 [{ ...SURE, id: 4 },            OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    NO,     OK],
  setTask:                                       [TASK,                          OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    IN,     IN],
  changeDueDate:                                 [{ ...PUPIL, due: "2027-04-01" },OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  renameTask:                                    [{ ...PUPIL, title: "Halves" },  OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  openOrCloseTask:                               [{ ...PUPIL, open: false },     OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  deleteTask:                                    [{ ...PUPIL, ...SURE },         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    IN,     IN],
  startTournament:                               [{ ...CLASS, preset: "thirds" },OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  nextRound:                                     [ROUND,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  endTournament:                                 [ROUND,                         OUT,   NO,       NO,       CARD,    CARD,     NO,      NO,    NO,    OK,     OK],
  sayReady:                                      [{ ...CLASS, ready: false },    OUT,   NO,       OK,       CARD,    CARD,     OK,      NO,    NO,    NO,     NO],
  enterContest:                                  [CLASS,                         OUT,   NO,       OK,       CARD,    CARD,     SPENT,   NO,    NO,    NO,     NO],
  leaveClass:                                    [SURE,                          OUT,   NO,       "pupil",  CARD,    CARD,     LIST,    NO,    NO,    NO,     NO],
};

// These ask who is there, unless that was shown in the last five minutes. Nothing else may ask.
export const GRAVE = [
  "addTeacher",
  "deleteWholeClass",
  "leaveClass",
  "leaveTeaching",
  "newCard",
  "newCardsForAll",
  "removeFromClass",
  "removeTeacher",
];

// Whoever holds a card, or an invitation, may be told whom it is for.
export const TOLD = {
  readCard: ["Owls", "Amir", "card"],
  "classes/invitation/[token]/page.tsx": ["Owls", "invitation"],
};
