import { useTranslations } from "next-intl";
import { useEffect, type PropsWithChildren, type ReactNode } from "react";
import { SeatName } from "@/app/_features/board/seat-name";
import type { Seats } from "@/app/_features/board/seats";
import { Refused, Unconfirmed } from "@/app/_features/board/trouble";
import { tabTitle } from "@/app/_ui/tab-title";
import type { Translate } from "@/app/_ui/words/words";
import { isTurnOf, otherRole, winsOf, type Duel, type Role } from "@/lib/duel/duel";
import type { DuelPlay } from "./use-duel";

// What the boards of a duel and of a match have in common.

/** A duel, whose side it is seen from, and who plays it. */
export type View = { duel: Duel; role: Role; seats: Seats };

/** The running score. */
export function Score({ duel, role, seats, className }: View & { className: string }): ReactNode {
  const t = useTranslations();
  return (
    <p className={`font-extrabold ${className}`}>
      <span className="text-player">
        <span className="font-normal">{t("board.seats.you")}</span> {winsOf(duel, role)}
      </span>{" "}
      –{" "}
      <span className="text-opponent">
        {winsOf(duel, otherRole(role))}{" "}
        <span className="font-normal">
          <SeatName seat={seats.opponent} />
        </span>
      </span>
    </p>
  );
}

/**
 * The notices under the buttons: any error, and what the opponent is doing. Both can show at once.
 */
export function DuelNotice({ play, children }: PropsWithChildren<{ play: DuelPlay }>): ReactNode {
  const t = useTranslations();
  const { duel, retry, refusal } = play;
  return (
    <>
      {!duel.left && retry && <Unconfirmed text={t("duels.status.unconfirmed")} onRetry={retry} />}
      {!duel.left && refusal && <Refused refusal={refusal} />}
      <p className="empty:hidden">{children}</p>
    </>
  );
}

/** Keeps the tab's title current. */
export function useTitle(view: View): void {
  const t = useTranslations();
  // This runs after every render, since a refresh of the page puts the page's own title back.
  useEffect(() => {
    document.title = tabTitle(titleOf(t, view));
  });
}

/** Gives the tab's title. It starts with ● when it is the player's turn or a rematch is offered. */
function titleOf(t: Translate, { duel, role }: View): string {
  if (isTurnOf(duel, role)) return `● ${t("duels.status.tab.yourTurn")}`;
  if (duel.rematch === otherRole(role)) return `● ${t("duels.status.tab.rematch")}`;
  return duel.match ? t("ui.activities.tournament") : t("duels.status.tab.idle");
}
