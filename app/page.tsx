import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Waiting } from "@/app/_home/waiting";
import { Welcome } from "@/app/_home/welcome";
import { WelcomeBack } from "@/app/_home/welcome-back";
import { publicPage } from "@/app/_shell/public-pages";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { StandingsTable } from "@/app/_standings/standings-table";
import { LEADERBOARD_VIEWS } from "@/app/_standings/views";
import { Link } from "@/app/_ui/link";
import { dayOf } from "@/lib/calendar";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readOverview } from "@/lib/server/overview";
import { readPage } from "@/lib/server/standings/leaderboard";
import { leaderboardKey } from "@/lib/standings/leaderboards";

export const metadata: Metadata = publicPage("/");

/** The home page: how to play or, for a returning player, what is waiting; then who leads. */
export default async function HomePage(props: QueryProps): Promise<ReactNode> {
  const player = await currentViewer();
  const leaderboard = chosenLeaderboard(await readQuery(props));
  const { db, now } = context();
  const [overview, top] = await Promise.all([
    readOverview(context(), player),
    readPage(db, leaderboardKey(leaderboard, dayOf(now())), { size: 5 }),
  ]);
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-8">
      {player ? <WelcomeBack overview={overview} /> : <Welcome />}
      <Waiting overview={overview} />
      <section className="grid grid-cols-1 gap-3">
        <h2>Top players</h2>
        <LeaderboardTabs page="/" current={leaderboard} />
        <StandingsTable
          page={top}
          totals={LEADERBOARD_VIEWS[leaderboard].totals}
          howToEnter={
            player?.kind === "pupil" ? undefined : LEADERBOARD_VIEWS[leaderboard].howToEnter
          }
          viewerId={player?.id}
        />
        <Link href={`/leaderboard?board=${leaderboard}`} className="link justify-self-start py-2">
          See the whole leaderboard
        </Link>
      </section>
      {player?.kind !== "pupil" && (
        <p className="card py-4">
          Do you teach?{" "}
          <Link href="/teach" className="link">
            Three lessons with MARK
          </Link>{" "}
          are ready to use.
        </p>
      )}
    </div>
  );
}
