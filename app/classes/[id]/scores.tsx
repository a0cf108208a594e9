import type { ReactNode } from "react";
import { LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { RankingTable } from "@/app/_standings/ranking-table";
import { LEADERBOARD_VIEWS } from "@/app/_standings/views";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import { Pager, type PageLink } from "@/app/_ui/pager";
import type { UncountedRun } from "@/lib/server/classes/contest-results";
import type { ClassView, ScoreTable } from "@/lib/server/classes/views";
import { caveatOn, UNCOUNTED } from "./words";

/** One of the class's own leaderboards. */
export function ClassLeaderboard({ view: { id, leaderboard } }: { view: ClassView }): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2>Class leaderboard</h2>
      <LeaderboardTabs page={`/classes/${id}`} current={leaderboard.name} />
      <Scores {...leaderboard} totals={LEADERBOARD_VIEWS[leaderboard.name].totals} />
      <p className="text-sm text-muted">
        Contests are not in these scores. Someone who played before joining brings their scores
        along.
      </p>
    </section>
  );
}

/** The latest contest's scores, or those of the one that the link asks for. */
export function ContestScores({ view: { id, contest } }: { view: ClassView }): ReactNode {
  if (!contest) return null;
  const { number, open } = contest;
  const caveat = caveatOn(contest);
  return (
    <section id="contests" className="grid grid-cols-1 gap-3">
      <h2>
        Contest {number}{" "}
        <span className="text-base font-normal text-muted">
          {open ? "open now" : <LocalTime moment={contest.startedAt} />}
        </span>
      </h2>
      {contest.noLives && (
        <p className="text-sm text-muted">No lives: a wrong answer costs two points.</p>
      )}
      {caveat && <p className="font-semibold">{caveat}</p>}
      <Scores {...contest} totals={LEADERBOARD_VIEWS.sprint.totals} />
      <Uncounted runs={contest.uncounted} />
      <Pager
        label="Contests"
        previous={number > 1 ? [linkToContest(id, number - 1)] : []}
        next={contest.isLatest ? [] : [linkToContest(id, number + 1)]}
      />
    </section>
  );
}

/** Links to the scores of one of a class's contests, counted from 1. */
function linkToContest(classId: number, number: number): PageLink {
  return { text: `Contest ${number}`, href: `/classes/${classId}?contest=${number}#contests` };
}

/** A table of scores. The viewer's own is always among them. */
function Scores({ rows, own, totals }: ScoreTable & { totals?: [string, string] }): ReactNode {
  if (rows.length === 0) return <p className="card text-center text-muted">No scores here yet.</p>;
  return <RankingTable lines={rows} apart={own} totals={totals} />;
}

/** The runs that came in but don't count, each with its score and the reason. */
function Uncounted({ runs }: { runs: UncountedRun[] }): ReactNode {
  if (runs.length === 0) return null;
  return (
    <section className="card py-3">
      <h3 className="font-bold">Runs that don&apos;t count</h3>
      <ul className="divide-y divide-line">
        {runs.map(({ name, score, ruling }) => (
          <li key={name} className="flex flex-wrap items-baseline gap-x-3 py-2">
            <strong className="min-w-0 grow font-semibold">
              <Name>{name}</Name>
            </strong>{" "}
            <span className="text-sm text-danger">{UNCOUNTED[ruling]}</span>{" "}
            <span className="font-extrabold tabular-nums">{score}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
