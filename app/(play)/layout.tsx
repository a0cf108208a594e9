import type { PropsWithChildren, ReactNode } from "react";
import { SendMessages, type CataloguePart } from "@/app/_shell/language/send-messages";

const PARTS: CataloguePart[] = [
  "account.actions",
  "account.guestOffer",
  "board.buttons",
  "board.giveUp",
  "board.keys",
  "board.moves",
  "board.notes",
  "board.play",
  "board.presets",
  "board.ruleFields",
  "board.rules",
  "board.seats",
  "board.status",
  "board.tiles",
  "board.trace",
  "board.trouble",
  "duels.board",
  "duels.invitation",
  "duels.status",
  "learn.explorer",
  "learn.grid",
  "practice.board",
  "practice.hints",
  "practice.setup",
  "progress.missed",
  "ranked.countdown",
  "ranked.levels",
  "ranked.marks",
  "ranked.result",
  "ranked.titles",
  "shell.places",
  "sprint.answers",
  "sprint.result",
  "sprint.rules",
  "sprint.run",
  "sprint.start",
  "sprint.unconfirmed",
  "tasks.result",
  "tasks.terms",
  "tournaments.match",
  "ui.actions",
  "ui.activities",
  "ui.controls",
  "ui.labels",
];

/** Sends the browser the messages that these routes' client components use, besides the frame's. */
export default function PlayLayout({ children }: PropsWithChildren): ReactNode {
  return <SendMessages parts={PARTS}>{children}</SendMessages>;
}
