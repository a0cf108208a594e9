import type { ReactNode } from "react";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readPage } from "@/lib/server/standings/leaderboard";
import { Notice } from "./_components/notice";
import { readQuery, type QueryProps } from "./_components/query";
import { StandingsTable } from "./_components/standings-table";
import { Waiting } from "./_home/waiting";
import { Welcome } from "./_home/welcome";

/** The home page: how to play, what is waiting, and who leads. */
export default async function HomePage(props: QueryProps): Promise<ReactNode> {
  const player = await currentViewer();
  const top = await readPage(context().db, "classic", { size: 5 });
  return (
    <div className="grid grid-cols-1 gap-10">
      {"deleted" in (await readQuery(props)) && !player && (
        <div className="pt-4">
          <Notice>Your account is deleted.</Notice>
        </div>
      )}
      <Welcome />
      <Waiting playerId={player?.id} />
      <section className="grid grid-cols-1 gap-3">
        <h2>Top players</h2>
        <StandingsTable page={top} viewerId={player?.id} />
        <a href="/leaderboard" className="link justify-self-start">
          See all the rankings
        </a>
      </section>
    </div>
  );
}
