import type { ReactNode } from "react";
import { describeDay } from "@/app/_words/phrases";
import { PRESET_LABELS } from "@/app/_words/presets";
import { isTurnOf } from "@/lib/duel/duel";
import type { OwnDuel } from "@/lib/server/duels/store";
import { Link } from "./link";
import { Name } from "./name";

/** A titled list of a player's duels, those that wait for them first. With none, it is nothing. */
export function DuelList({ title, duels }: { title: string; duels: OwnDuel[] }): ReactNode {
  if (duels.length === 0) return null;
  const sorted = duels.toSorted(
    (a, b) => Number(isTurnOf(b.duel, b.role)) - Number(isTurnOf(a.duel, a.role)),
  );
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2>{title}</h2>
      <ul className="card divide-y divide-line py-1">
        {sorted.map((own) => (
          <DuelItem key={own.token} {...own} />
        ))}
      </ul>
    </section>
  );
}

/** One duel: how it stands, whom it is against, and the way into it. */
function DuelItem({ token, version, role, other, date, duel }: OwnDuel): ReactNode {
  const yours = isTurnOf(duel, role);
  const won = duel.games.filter(({ winner }) => winner === role).length;
  const standing = duel.games.at(-1)?.winner
    ? `You won ${won} of ${duel.games.length}`
    : yours
      ? "Your turn"
      : "Their turn";
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div id={`duel-${token}`} className="min-w-0">
        <p className={`text-lg font-bold ${yours ? "text-player" : ""}`}>
          {version === 0 ? "Invitation sent" : standing}
        </p>
        <p className="text-sm text-muted">
          {version > 0 && (
            <>
              Against <Name>{other ?? "A former player"}</Name> ·{" "}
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
