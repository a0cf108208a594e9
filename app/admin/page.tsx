import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { Suspense, type ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Notices } from "@/app/_ui/notice";
import { Pager } from "@/app/_ui/pager";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { leadingPlayers, searchPlayers } from "@/lib/server/accounts/directory";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { lock, unlockAdmin } from "./actions";
import { PlayerTools } from "./player-tools";
import { Activity, Distance } from "./site-report";

const NOTICES: Record<string, string> = {
  renamed:
    "The player is renamed. Tell them the new name: it is the one they now sign in with. To keep them off the leaderboards whatever they call themselves, hide them too.",
  hidden: "The player is hidden from every public leaderboard.",
  shown: "The player is back on the leaderboards.",
  removed: "The player is removed.",
};

/** Titles the page, which exists only where an admin key is set. */
export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  await readQuery(props);
  return { title: context().settings.MARK_ADMIN_KEY ? "Admin" : "Not found" };
}

/** Where whoever runs the site finds, renames, hides and removes players. */
export default async function AdminPage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  if (!context().settings.MARK_ADMIN_KEY) notFound();
  const player = await requireViewer("/admin");
  return (
    <div className="page max-w-lg gap-4">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <h1>Admin</h1>
        {player.isAdmin && <Form action={lock} submit="Lock" buttonClass="button" />}
      </div>
      <Notices query={query} flags={NOTICES} />
      {player.isAdmin && <Distance />}
      {player.isAdmin && !query.q && !query.before && (
        <Suspense fallback={<p className="card h-32 text-muted">Counting the last 30 days…</p>}>
          <Activity />
        </Suspense>
      )}
      {player.isAdmin ? (
        <PlayerSearch
          typed={typeof query.q === "string" ? query.q : ""}
          before={parseId(query.before)}
          viewerId={player.id}
        />
      ) : (
        <Form action={unlockAdmin} submit="Unlock">
          <Field
            label="Admin key"
            name="key"
            type="password"
            autoComplete="off"
            help="The value of MARK_ADMIN_KEY, or of the admin-key file that the server named as it started."
          />
        </Form>
      )}
    </div>
  );
}

/** What was typed, the id that the page goes on from, and who is looking. */
type SearchProps = { typed: string; before?: number; viewerId: number };

/** The search box, and the players it finds. With no search, those whom everyone sees come first. */
async function PlayerSearch({ typed, before, viewerId }: SearchProps): Promise<ReactNode> {
  const { entries, older } = await searchPlayers(context(), typed, before);
  const leaders = typed || before ? [] : await leadingPlayers(context());
  const others = entries.filter(({ id }) => leaders.every((leader) => leader.id !== id));
  const first = `/admin?${new URLSearchParams({ q: typed })}`;
  return (
    <>
      <form role="search" className="grid grid-cols-[1fr_auto] items-end gap-2">
        <Field
          key={typed}
          label="Find a player"
          name="q"
          type="search"
          defaultValue={typed}
          required={false}
        />
        <button className="button primary">Find</button>
      </form>
      {entries.length === 0 && <p className="text-muted">No player&apos;s name contains that.</p>}
      {Object.entries({
        "At the top of the leaderboards": leaders,
        [typed ? "Found" : "Newest accounts"]: others,
      }).map(
        ([title, players]) =>
          players.length > 0 && (
            <section key={title} className="grid grid-cols-1 gap-3">
              <h2>{title}</h2>
              {players.map((player) => (
                <PlayerTools
                  key={player.id}
                  player={player}
                  own={player.id === viewerId}
                  open={entries.length === 1}
                />
              ))}
            </section>
          ),
      )}
      <Pager
        previous={before ? { Newest: first } : null}
        next={older ? { Older: `${first}&before=${older}` } : null}
      />
    </>
  );
}
