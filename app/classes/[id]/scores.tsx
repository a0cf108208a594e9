import type { ReactNode } from "react";
import { LEADERBOARD_VIEWS } from "@/app/_modes/views";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { StandingsTable } from "@/app/_standings/standings-table";
import { Pager, type PageLink } from "@/app/_ui/pager";
import { describeDay } from "@/app/_words/phrases";
import { dayOf } from "@/lib/calendar";
import { itemAt } from "@/lib/lists";
import { parseId, type Query } from "@/lib/query";
import { readResults } from "@/lib/server/classes/contest-results";
import type { Contest } from "@/lib/server/classes/contests";
import { readClassLeaderboard, TOP } from "@/lib/server/classes/leaderboards";
import type { ClassRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import type { LeaderboardRow } from "@/lib/server/standings/leaderboard";

/** Who is looking, the page's parameters, and whether to show every score or only the best few. */
type Props = { rights: ClassRights; query: Query; showAll: boolean };

/** Some scores, and what their two totals are called. */
type ScoresProps = Props & { rows: LeaderboardRow[]; totals?: [string, string] };

/** One of the class's own leaderboards. */
export async function ClassLeaderboard(props: Props): Promise<ReactNode> {
  const name = chosenLeaderboard(props.query);
  const rows = await readClassLeaderboard(context(), props.rights, name);
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2>Class leaderboard</h2>
      <LeaderboardTabs page={`/classes/${props.rights.classId}`} current={name} />
      <Scores {...props} rows={rows} totals={LEADERBOARD_VIEWS[name].totals} />
    </section>
  );
}

/** The latest contest's scores, or those of the one that the link asks for. */
export async function Contests(props: Props & { contests: Contest[] }): Promise<ReactNode> {
  const { rights, query, contests } = props;
  const number = Math.min(parseId(query.contest) ?? Infinity, contests.length);
  const contest = contests[number - 1];
  if (!contest) return null;
  const result = itemAt(await readResults(context(), rights, [contest]), 0);
  return (
    <section id="contests" className="grid grid-cols-1 gap-3">
      <h2>
        Contest {number}{" "}
        <span className="text-base font-normal text-muted">
          {contest.endsAt > context().now() ? "open now" : describeDay(dayOf(contest.startedAt))}
        </span>
      </h2>
      <Scores {...props} rows={result.rows} totals={LEADERBOARD_VIEWS.sprint.totals} />
      <Pager
        label="Contests"
        previous={number > 1 ? [linkToContest(rights, number - 1)] : []}
        next={number < contests.length ? [linkToContest(rights, number + 1)] : []}
      />
    </section>
  );
}

/** Links to the scores of one of a class's contests, counted from 1. */
function linkToContest({ classId }: ClassRights, number: number): PageLink {
  return { text: `Contest ${number}`, href: `/classes/${classId}?contest=${number}#contests` };
}

/** A table of scores. The viewer's own is always among them. */
function Scores({ rights: { playerId }, showAll, rows, totals }: ScoresProps): ReactNode {
  if (rows.length === 0) return <p className="card text-center text-muted">No scores here yet.</p>;
  const own = rows.find((row) => row.playerId === playerId);
  return (
    <StandingsTable
      page={{ rows: showAll ? rows : rows.slice(0, TOP) }}
      viewerId={playerId}
      own={own}
      totals={totals}
    />
  );
}
