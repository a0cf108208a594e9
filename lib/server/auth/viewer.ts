import { redirect } from "next/navigation";
import { setTimeout } from "node:timers/promises";
import { cache } from "react";
import { leadingTo } from "../../accounts/destination";
import { findPlayer, type Player } from "../accounts/players";
import { context } from "../context";
import { readPass } from "./cookie";

const NAME_WAIT_MS: number = 1500;

/** Finds the signed-in player, once per page. Throws if the database can't say. */
export const currentPlayer: () => Promise<Player | null> = cache(async () => {
  const pass = await readPass();
  return pass && findPlayer(context().db, pass);
});

/** Finds the signed-in player, or sends the visitor to sign in and come back to `path`. */
export async function requirePlayer(path: string): Promise<Player> {
  return (await currentPlayer()) ?? redirect(leadingTo("/sign-in", path));
}

/** Gives the name to show. In an outage it is the cookie's, so that nobody appears signed out. */
export async function viewerName(): Promise<string | null> {
  const pass = await readPass();
  if (!pass) return null;
  const patience = setTimeout(NAME_WAIT_MS, pass, { ref: false });
  const viewer = await Promise.race([currentPlayer().catch(() => pass), patience]);
  return viewer?.name ?? null;
}
