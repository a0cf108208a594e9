import type { ReactNode } from "react";
import { FORMER_PLAYER } from "@/app/_board/seats";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { TitledList } from "@/app/_ui/titled-list";
import { describeDay } from "@/app/_words/phrases";
import { PRESET_LABELS } from "@/app/_words/presets";
import { isTurnOf, otherRole, winsOf } from "@/lib/duel/duel";
import type { OwnDuel } from "@/lib/server/duels/store";

/** A titled list of a player's duels, those that wait for them first. */
export function DuelList({ title, duels }: { title: string; duels: OwnDuel[] }): ReactNode {
  const sorted = duels.toSorted((a, b) => Number(waitsForYou(b)) - Number(waitsForYou(a)));
  return (
    <TitledList title={title}>
      {sorted.map((own) => (
        <DuelItem key={own.token} {...own} />
      ))}
    </TitledList>
  );
}

/** One duel: how it stands, whom it is against, and the way into it. */
function DuelItem(own: OwnDuel): ReactNode {
  const [{ token, version, other, date, duel }, yours] = [own, waitsForYou(own)];
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div id={`duel-${token}`} className="min-w-0">
        <p className={`text-lg font-bold ${yours ? "text-player" : ""}`}>{describeState(own)}</p>
        <p className="text-sm text-muted">
          {version > 0 && (
            <>
              Against <Name>{other ?? FORMER_PLAYER}</Name> ·{" "}
            </>
          )}
          {PRESET_LABELS[duel.offer]} · {describeDay(date)}
        </p>
      </div>
      <Link
        href={`/duel/${token}`}
        aria-describedby={`duel-${token}`}
        className={`button small ${yours ? "primary border-player" : ""}`}
      >
        {yours ? "Resume" : "Open"}
      </Link>
    </li>
  );
}

/** Says whether the next step in a duel is the viewer's. */
function waitsForYou({ duel, role }: OwnDuel): boolean {
  return isTurnOf(duel, role) || duel.rematch === otherRole(role);
}

/** Says how a duel stands, in a few words. */
function describeState({ version, duel, role }: OwnDuel): string {
  if (version === 0) return "Invitation sent";
  if (duel.rematch) {
    return duel.rematch === role ? "You asked for a rematch" : "They want a rematch";
  }
  if (!duel.games.at(-1)?.winner) return isTurnOf(duel, role) ? "Your turn" : "Their turn";
  return `You won ${winsOf(duel, role)} of ${duel.games.length}`;
}
