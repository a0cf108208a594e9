import type { ReactNode } from "react";
import { LEADERBOARD_VIEWS } from "@/app/_modes/views";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { StandingsTable } from "@/app/_standings/standings-table";
import { Link } from "@/app/_ui/link";
import { Pager } from "@/app/_ui/pager";
import { describeDay } from "@/app/_words/phrases";
import { dayOf } from "@/lib/calendar";
import { parseId, type Query } from "@/lib/query";
import type { Access } from "@/lib/server/classes/access";
import { hasEntered, listContests, readResults } from "@/lib/server/classes/contests";
import { readClassLeaderboard, TOP } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";
import type { LeaderboardRow } from "@/lib/server/standings/leaderboard";

/** A class, and the parameters that choose what is shown of it. */
export type SectionProps = { access: Access; query: Query };

/** Calls a pupil to the open contest, until they have had their attempt. */
export async function OpenContest({ access }: { access: Access }): Promise<ReactNode> {
  if (await hasEntered(context().db, access)) return null;
  return (
    <section className="tile grid justify-items-center gap-3 rounded-3xl bg-opponent p-5 text-center text-paper">
      <h2 className="text-3xl font-extrabold">A contest has started</h2>
      <Link
        href={`/classes/${access.id}/contest`}
        className="button large border-paper bg-paper text-ink"
      >
        Enter the contest
      </Link>
    </section>
  );
}

/** One of the class's own leaderboards. */
export async function ClassLeaderboard({ access, query }: SectionProps): Promise<ReactNode> {
  const name = chosenLeaderboard(query);
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2>Class leaderboard</h2>
      <LeaderboardTabs page={`/classes/${access.id}`} current={name} />
      <Scores
        access={access}
        rows={await readClassLeaderboard(context(), access.id, name)}
        totals={LEADERBOARD_VIEWS[name].totals}
      />
    </section>
  );
}

/** The latest contest's scores, or those of the one that the link asks for. */
export async function Contests({ access, query }: SectionProps): Promise<ReactNode> {
  const contests = await listContests(context().db, access.id);
  const number = Math.min(parseId(query.contest) ?? Infinity, contests.length);
  const [contest, page] = [contests[number - 1]!, `/classes/${access.id}?contest=`];
  const [result] = await readResults(context(), [contest]);
  return (
    <section id="contests" className="grid grid-cols-1 gap-3">
      <h2>
        Contest {number}{" "}
        <span className="text-base font-normal text-muted">
          {contest.endsAt > context().now() ? "open now" : describeDay(dayOf(contest.startedAt))}
        </span>
      </h2>
      <Scores access={access} rows={result!.rows} totals={LEADERBOARD_VIEWS.sprint.totals} />
      <Pager
        label="Contests"
        previous={
          number > 1 ? { [`Contest ${number - 1}`]: `${page}${number - 1}#contests` } : null
        }
        next={
          contests[number] ? { [`Contest ${number + 1}`]: `${page}${number + 1}#contests` } : null
        }
      />
    </section>
  );
}

/** Some scores: all for the teacher, and for a pupil the best few and their own. */
function Scores({
  access: { teaches, playerId },
  rows,
  totals,
}: {
  access: Access;
  rows: LeaderboardRow[];
  totals?: [string, string];
}): ReactNode {
  if (rows.length === 0) return <p className="card text-center text-muted">No scores here yet.</p>;
  const own = rows.find((row) => row.playerId === playerId);
  return (
    <StandingsTable
      page={{ rows: teaches ? rows : rows.slice(0, TOP) }}
      viewerId={playerId}
      own={own}
      totals={totals}
    />
  );
}
