import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MAX_LISTED, searchPlayers } from "@/lib/server/accounts/admin";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { Field } from "../_components/field";
import { Form } from "../_components/form";
import { Notice } from "../_components/notice";
import { readQuery, type QueryProps } from "../_components/query";
import { lock, unlockAdmin } from "./actions";
import { PlayerTools } from "./player-tools";

/** Titles the page, which exists only where an admin key is set. */
export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  await readQuery(props);
  return { title: context().settings.MARK_ADMIN_KEY ? "Admin" : "Not found" };
}

/** Where whoever runs the site finds, renames and removes players. */
export default async function AdminPage(props: QueryProps): Promise<ReactNode> {
  const { q, renamed, removed } = await readQuery(props);
  if (!context().settings.MARK_ADMIN_KEY) notFound();
  const player = await requireViewer("/admin");
  return (
    <div className="page max-w-lg gap-4">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <h1>Admin</h1>
        {player.isAdmin && <Form action={lock} submit="Lock" buttonClass="button" />}
      </div>
      {renamed === "" && <Notice>The player is renamed.</Notice>}
      {removed === "" && <Notice>The player is removed.</Notice>}
      {player.isAdmin ? (
        <PlayerSearch typed={typeof q === "string" ? q : ""} viewerId={player.id} />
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

/** The search box, and the players it finds. */
async function PlayerSearch({
  typed,
  viewerId,
}: {
  typed: string;
  viewerId: number;
}): Promise<ReactNode> {
  const players = await searchPlayers(context(), typed);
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
      {players.length === 0 && <p className="text-muted">No player&apos;s name contains that.</p>}
      {players.map((player) => (
        <PlayerTools
          key={player.id}
          player={player}
          own={player.id === viewerId}
          open={players.length === 1}
        />
      ))}
      {players.length === MAX_LISTED && (
        <p className="text-muted">These are the newest. Type more of a name to find others.</p>
      )}
    </>
  );
}
