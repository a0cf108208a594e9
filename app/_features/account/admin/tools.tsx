import { Suspense, type ReactNode } from "react";
import { parseId, type Query } from "@/lib/query";
import { HiddenPlayers, PlayerSearch } from "./player-search";
import { Usage, Distance, UnusedClasses } from "./site-report";

/**
 * The unlocked admin page: the site's statistics, then the players. The statistics are left out
 * when the URL has a search, a later page or the hidden list.
 */
export function Tools({ query, viewerId }: { query: Query; viewerId: number }): ReactNode {
  return (
    <>
      <Distance />
      {!query.q && !query.before && !query.list && (
        <Suspense fallback={<p className="card h-32 text-muted">Counting the last 30 days…</p>}>
          <Usage />
          <UnusedClasses />
        </Suspense>
      )}
      <Players query={query} viewerId={viewerId} />
    </>
  );
}

/** The players that the query string asks for: the hidden ones, or the results of a search. */
function Players({ query, viewerId }: { query: Query; viewerId: number }): ReactNode {
  const before = parseId(query.before);
  if (query.list === "hidden") return <HiddenPlayers before={before} viewerId={viewerId} />;
  const typed = typeof query.q === "string" ? query.q : "";
  return <PlayerSearch typed={typed} before={before} viewerId={viewerId} />;
}
