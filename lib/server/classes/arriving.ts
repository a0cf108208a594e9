import { parseName } from "../../account/name";
import { isSameInClass } from "../../classes/names";
import { isRefusal } from "../../refusal";
import { hasRecord } from "../account/guests";
import type { Session } from "../account/session";
import type { Viewer } from "../account/viewer";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { JoinableClass } from "./joining";
import { findRights } from "./rights";

/**
 * The kinds of visitor who can join a class. An account joins as itself. The other two become a new
 * pupil, which for a guest with games means leaving those games behind.
 */
export const ARRIVALS = ["account", "guest-with-games", "newcomer"] as const;

/** One of {@link ARRIVALS}. */
export type Arrival = (typeof ARRIVALS)[number];

/** Works out which kind of arrival the viewer is. */
export async function arrivalOf(ctx: Context, viewer: Viewer | null): Promise<Arrival> {
  if (viewer?.kind === "account") return "account";
  const hasGames = viewer?.kind === "guest" && (await hasRecord(ctx, viewer.id));
  return hasGames ? "guest-with-games" : "newcomer";
}

/** Says whether a session's player is already in a class, under the name that was typed. */
export async function isAlreadyIn(
  db: Queries,
  session: Session,
  classroom: JoinableClass,
  typed: string,
): Promise<boolean> {
  const name = parseName(typed);
  if (isRefusal(name)) return false;
  const { member } = await findRights(db, session, classroom.id);
  return member !== null && isSameInClass(member.name, name.name);
}
