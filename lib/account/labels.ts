// The labels for the computer, guests and deleted players, in every language. No player's name may
// look like one. A test keeps these lists in step with the message catalogues.

/** The computer's names. */
export const COMPUTER_LABELS: string[] = [
  "Computador",
  "Computer",
  "Máquina",
  "Ordinateur",
  "Комп’ютер",
  "الحاسوب",
  "电脑",
];

/** The words for a guest, which pages follow with a number. */
export const GUEST_LABELS: string[] = [
  "Gast",
  "Guest",
  "Invité",
  "Visitante",
  "Гість",
  "ضيف",
  "游客",
];

/** The names of a player who has been deleted. */
export const FORMER_LABELS: string[] = [
  "A former player",
  "Ex-participante",
  "Exparticipante",
  "Früheres Mitglied",
  "Un ancien profil",
  "Колишній гравець",
  "لاعب سابق",
  "曾经的玩家",
];
