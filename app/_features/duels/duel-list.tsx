import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { nameTag } from "@/app/_ui/tags";
import { TitledList } from "@/app/_ui/titled-list";
import type { Translate } from "@/app/_ui/words/words";
import { countFinished, hasEnded, isTurnOf, waitsFor, winsOf, type Duel } from "@/lib/duel/duel";
import type { OwnDuel } from "@/lib/server/duels/store";
import { nameOffer } from "./words";

/** A titled list of a player's duels. Those in which the player must act come first. */
export function DuelList({ title, duels }: { title: string; duels: OwnDuel[] }): ReactNode {
  const sorted = duels.toSorted(
    (a, b) => Number(waitsFor(b.duel, b.role)) - Number(waitsFor(a.duel, a.role)),
  );
  return (
    <TitledList title={title}>
      {sorted.map((own) => (
        <DuelItem key={own.token} {...own} />
      ))}
    </TitledList>
  );
}

/** One duel: how it stands, whom it is against, and a link to it. */
function DuelItem(own: OwnDuel): ReactNode {
  const t = useTranslations();
  const { token, other, playedAt, duel } = own;
  const yourTurn = waitsFor(duel, own.role);
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div id={`duel-${token}`} className="min-w-0">
        <p className={`text-lg font-bold ${yourTurn ? "text-player" : ""}`}>
          {describeState(t, own)}
        </p>
        <p className="text-sm text-muted">
          {duel.match?.computer && `${t("duels.list.againstComputer")} · `}
          {isAccepted(own) && !duel.match?.computer && (
            <>
              {other
                ? t.rich("duels.list.against", { name: nameTag(other) })
                : t("duels.list.againstFormer")}{" "}
              ·{" "}
            </>
          )}
          {duel.match ? t("ui.activities.tournament") : nameOffer(t, duel.offer)} ·{" "}
          <LocalTime moment={playedAt} />
        </p>
        <Outlook duel={duel} />
      </div>
      <Link
        href={`/duel/${token}`}
        aria-describedby={`duel-${token}`}
        className={`button small ${yourTurn ? "primary border-player" : ""}`}
      >
        {yourTurn ? t("duels.list.resume") : t("duels.list.open")}
      </Link>
    </li>
  );
}

/** Says that a duel has ended or, between games, that a rematch is possible. */
function Outlook({ duel }: { duel: Duel }): ReactNode {
  const t = useTranslations();
  if (hasEnded(duel)) return <p className="text-sm text-muted">{t("duels.list.ended")}</p>;
  const isBetweenGames = duel.games.at(-1)?.winner && !duel.rematch;
  return (
    isBetweenGames && <p className="text-sm font-semibold">{t("duels.list.rematchPossible")}</p>
  );
}

/** Says whether a duel's invitation has been accepted. Accepting always makes version 1. */
function isAccepted({ version }: OwnDuel): boolean {
  return version > 0;
}

/** Says how a duel stands, in a few words. */
function describeState(t: Translate, own: OwnDuel): string {
  const { duel, role } = own;
  if (!isAccepted(own)) return t("duels.list.invited");
  if (duel.rematch) {
    return duel.rematch === role ? t("duels.list.rematchAsked") : t("duels.list.rematchOffered");
  }
  const inPlay = !hasEnded(duel) && !duel.games.at(-1)?.winner;
  if (inPlay) return isTurnOf(duel, role) ? t("duels.list.yourTurn") : t("duels.list.theirTurn");
  const finished = countFinished(duel);
  return finished === 0
    ? t("duels.list.noResult")
    : t("duels.list.score", { wins: winsOf(duel, role), games: finished });
}
