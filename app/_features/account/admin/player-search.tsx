import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { Link } from "@/app/_ui/link";
import { Pager } from "@/app/_ui/pager";
import {
  hiddenPlayers,
  leadingPlayers,
  searchPlayers,
  type AccountSummary,
} from "@/lib/server/account/directory";
import { context } from "@/lib/server/context";
import { PlayerTools } from "./player-tools";

/** The search text, the paging cursor (a player's id), and the admin's own id. */
type Props = { typed: string; before?: number; viewerId: number };

/** A heading, the players under it, who is looking, and whether their tools start open. */
type GroupProps = { title: string; players: AccountSummary[]; viewerId: number; open: boolean };

/** The URL of a list's first page, and the cursors (player ids) of this page and the next. */
type PagesProps = { firstPage: string; before?: number; older: number | null };

const HIDDEN_LIST: string = "/admin?list=hidden";

/**
 * The search box and its results. With no search, the players at the top of the leaderboards come
 * first.
 */
export async function PlayerSearch({ typed, before, viewerId }: Props): Promise<ReactNode> {
  const { items: found, older } = await searchPlayers(context(), typed, before);
  const leaders = typed || before ? [] : await leadingPlayers(context());
  const others = found.filter(({ id }) => leaders.every((leader) => leader.id !== id));
  const firstPage = `/admin?${new URLSearchParams({ q: typed })}`;
  const shared = { viewerId, open: found.length === 1 };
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
      <Link href={HIDDEN_LIST} className="link justify-self-start py-2">
        List the hidden players
      </Link>
      {found.length === 0 && <p className="text-muted">No player&apos;s name contains that.</p>}
      <Group title="At the top of the leaderboards" players={leaders} {...shared} />
      <Group title={typed ? "Found" : "Newest accounts"} players={others} {...shared} />
      <Pages firstPage={firstPage} before={before} older={older} />
    </>
  );
}

/** Every hidden player, whatever they are called by now. */
export async function HiddenPlayers({
  before,
  viewerId,
}: Omit<Props, "typed">): Promise<ReactNode> {
  const { items: players, older } = await hiddenPlayers(context(), before);
  return (
    <>
      <Link href="/admin" className="link justify-self-start py-2">
        List all the players
      </Link>
      {players.length === 0 && (
        <p className="text-muted">
          {before ? "No older player is hidden." : "No player is hidden."}
        </p>
      )}
      <Group
        title="Hidden players"
        players={players}
        viewerId={viewerId}
        open={players.length === 1}
      />
      <Pages firstPage={HIDDEN_LIST} before={before} older={older} />
    </>
  );
}

/** The links to a list's first page and to its next, where there are such. */
function Pages({ firstPage, before, older }: PagesProps): ReactNode {
  return (
    <Pager
      previous={before ? [{ text: "Newest", href: firstPage }] : []}
      next={older ? [{ text: "Older", href: `${firstPage}&before=${older}` }] : []}
    />
  );
}

/** Some players under a heading. With no players, it draws nothing. */
function Group({ title, players, viewerId, open }: GroupProps): ReactNode {
  if (players.length === 0) return null;
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2>{title}</h2>
      {players.map((player) => (
        <PlayerTools key={player.id} player={player} own={player.id === viewerId} open={open} />
      ))}
    </section>
  );
}
