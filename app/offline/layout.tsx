import type { PropsWithChildren, ReactNode } from "react";
import { SendMessages, type CataloguePart } from "@/app/_shell/language/send-messages";

const PARTS: CataloguePart[] = [
  "account.guestOffer",
  "board.buttons",
  "board.keys",
  "board.moves",
  "board.notes",
  "board.play",
  "board.presets",
  "board.review",
  "board.ruleFields",
  "board.rules",
  "board.seats",
  "board.status",
  "board.takeaway",
  "board.tiles",
  "learn.explorer",
  "learn.grid",
  "learn.method",
  "learn.proof",
  "learn.spoilerTitles",
  "learn.spoilers",
  "practice.board",
  "practice.hints",
  "practice.linkProblems",
  "practice.setup",
  "progress.missed",
  "shell.offline",
  "shell.places",
  "sprint.answers",
  "sprint.result",
  "sprint.rules",
  "sprint.run",
  "sprint.start",
  "sprint.unconfirmed",
  "ui.actions",
  "ui.activities",
  "ui.controls",
  "ui.labels",
];

/** Sends the browser the messages that the offline page needs, besides the frame's. */
export default function OfflineLayout({ children }: PropsWithChildren): ReactNode {
  return <SendMessages parts={PARTS}>{children}</SendMessages>;
}
