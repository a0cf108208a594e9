import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MAX_LISTED, searchPlayers } from "@/lib/server/accounts/admin";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { Field } from "../_components/field";
import { Form } from "../_components/form";
import { Notice } from "../_components/notice";
import type { QueryProps } from "../_components/query";
import { unlockAdmin } from "./actions";
import { PlayerTools } from "./player-tools";

/** Titles the page, which exists only where an admin key is set. */
export async function generateMetadata({ searchParams }: QueryProps): Promise<Metadata> {
  await searchParams;
  return { title: context().settings.MARK_ADMIN_KEY ? "Admin" : "Not found" };
}

/** Where whoever runs the site finds, renames and removes players. */
export default async function AdminPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const { q, renamed, removed } = await searchParams;
  if (!context().settings.MARK_ADMIN_KEY) notFound();
  const player = await requireViewer("/admin");
  return (
    <div className="page max-w-lg gap-4">
      <h1>Admin</h1>
      {renamed === "" && <Notice>The player is renamed.</Notice>}
      {removed === "" && <Notice>The player is removed.</Notice>}
      {player.isAdmin ? (
        <PlayerSearch typed={typeof q === "string" ? q : ""} />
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
async function PlayerSearch({ typed }: { typed: string }): Promise<ReactNode> {
  const players = await searchPlayers(context().db, typed);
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
        <PlayerTools key={player.id} player={player} open={players.length === 1} />
      ))}
      {players.length === MAX_LISTED && (
        <p className="text-muted">These are the newest. Type more of a name to find others.</p>
      )}
    </>
  );
}
