import type { ReactNode } from "react";
import { FORMER_PLAYER } from "@/app/_board/seats";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import { TitledList } from "@/app/_ui/titled-list";
import { PRESET_LABELS } from "@/app/_words/presets";
import { countFinished, hasEnded, isTurnOf, waitsFor, winsOf, type Duel } from "@/lib/duel/duel";
import type { OwnDuel } from "@/lib/server/duels/store";

/** A titled list of a player's duels, those that wait for them first. */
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
  const { token, other, playedAt, duel } = own;
  const yourTurn = waitsFor(duel, own.role);
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div id={`duel-${token}`} className="min-w-0">
        <p className={`text-lg font-bold ${yourTurn ? "text-player" : ""}`}>{describeState(own)}</p>
        <p className="text-sm text-muted">
          {duel.match?.computer && "Against the computer · "}
          {isAccepted(own) && !duel.match?.computer && (
            <>
              Against <Name>{other ?? FORMER_PLAYER}</Name> ·{" "}
            </>
          )}
          {duel.match ? "Tournament" : PRESET_LABELS[duel.offer]} · <LocalTime moment={playedAt} />
        </p>
        <Outlook duel={duel} />
      </div>
      <Link
        href={`/duel/${token}`}
        aria-describedby={`duel-${token}`}
        className={`button small ${yourTurn ? "primary border-player" : ""}`}
      >
        {yourTurn ? "Resume" : "Open"}
      </Link>
    </li>
  );
}

/** Says whether a duel with no game in play can go on. */
function Outlook({ duel }: { duel: Duel }): ReactNode {
  if (hasEnded(duel)) return <p className="text-sm text-muted">This duel has ended.</p>;
  const isBetweenGames = duel.games.at(-1)?.winner && !duel.rematch;
  return isBetweenGames && <p className="text-sm font-semibold">You can ask for a rematch.</p>;
}

/** Says whether a duel's invitation has been accepted, which is always its first change. */
function isAccepted({ version }: OwnDuel): boolean {
  return version > 0;
}

/** Says how a duel stands, in a few words. */
function describeState(own: OwnDuel): string {
  const { duel, role } = own;
  if (!isAccepted(own)) return "Invitation sent";
  if (duel.rematch) {
    return duel.rematch === role ? "You asked for a rematch" : "They want a rematch";
  }
  const inPlay = !hasEnded(duel) && !duel.games.at(-1)?.winner;
  if (inPlay) return isTurnOf(duel, role) ? "Your turn" : "Their turn";
  const finished = countFinished(duel);
  return finished === 0 ? "No result" : `You won ${winsOf(duel, role)} of ${finished}`;
}
