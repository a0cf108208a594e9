import { Eye } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import type { Role } from "@/lib/duel/duel";
import { MATCH_GAMES } from "@/lib/duel/limits";
import { range } from "@/lib/range";
import type { MatchLine } from "@/lib/server/classes/tournaments/views";
import { standInAt } from "./words";

/** A class, some of its matches, and whether their reviews lead back to the projector. */
type Props = { classId: number; matches: MatchLine[]; onScreen?: boolean };

const SIGNS = { inPlay: "…", stalled: "!", finished: "✓", cutShort: "–" } as const;

/** Who plays whom, their points, and a link to each finished game's review. It is sized in ems. */
export function MatchList({ classId, matches, onScreen }: Props): ReactNode {
  const t = useTranslations();
  const from = onScreen ? "&screen" : "";
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,15em),1fr))] content-start gap-[0.4em]">
      {matches.map((match) => (
        <li
          key={match.id}
          className={`flex items-center gap-[0.4em] rounded-[0.7em] border-2 px-[0.6em] ${onScreen ? "py-[0.1em]" : "py-2"} ${borderOf(match)}`}
        >
          <div id={`match-${match.id}`} className="min-w-0 grow leading-tight">
            <Side match={match} role="host" /> <Side match={match} role="friend" />
            {match.stalled && (
              <p aria-hidden className="text-[0.7em] font-bold text-opponent">
                {t("tournaments.matches.states.stalled")}
              </p>
            )}
          </div>
          {range(1, match.games).map((game) => (
            <Link
              key={game}
              href={`/classes/${classId}/matches/${match.id}?game=${game}${from}`}
              aria-label={t("tournaments.matches.reviewGame", { number: game })}
              aria-describedby={`match-${match.id}`}
              className="grid min-h-[max(2em,2.25rem)] min-w-[max(2.6em,2.25rem)] place-content-center rounded-full border border-muted text-[0.7em] font-bold hover:bg-ink/8"
            >
              <span className="flex items-center gap-[0.15em]">
                <Eye />
                {game}
              </span>
            </Link>
          ))}
          <State match={match} />
        </li>
      ))}
    </ul>
  );
}

/** Gives a match's border, by whether it is over, has stalled or is being played. */
function borderOf({ over, stalled }: MatchLine): string {
  if (over) return "border-line";
  return stalled ? "border-dashed border-opponent" : "border-player";
}

/** A sign that says whether a match is in play, has stalled, was played out, or was cut short. */
function State({ match }: { match: MatchLine }): ReactNode {
  const t = useTranslations();
  const ending = match.games === MATCH_GAMES ? "finished" : "cutShort";
  const going = match.stalled ? "stalled" : "inPlay";
  const state = match.over ? ending : going;
  return (
    <span className="w-[0.9em] shrink-0 font-bold text-player">
      <span aria-hidden>{SIGNS[state]}</span>
      <span className="sr-only">{t(`tournaments.matches.states.${state}`)}</span>
    </span>
  );
}

/** One side's name and points. */
function Side({ match, role }: { match: MatchLine; role: Role }): ReactNode {
  const t = useTranslations();
  const { name, points, left } = match[role];
  return (
    <p className="flex items-baseline gap-[0.4em] font-bold">
      <span className="text-player tabular-nums">{points}</span>{" "}
      <span className="min-w-0">
        {name ? <Name>{name}</Name> : t(`board.seats.${standInAt(role, match.computer)}`)}
      </span>{" "}
      {left && (
        <span className="text-[0.7em] font-normal text-muted">
          {t("tournaments.matches.leftMarker")}
        </span>
      )}
    </p>
  );
}
