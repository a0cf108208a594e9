import { isAcceptable, isReserved } from "../../account/acceptable";
import { parseName, type Name } from "../../account/name";
import { isRefusal, refuse, type Reply } from "../../refusal";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { stillAGuest } from "./guests";
import { updatePlayer } from "./players";
import type { Session } from "./session";

/**
 * Sets what a guest is called in their duels, or takes that away if nothing was typed. It follows the
 * rules for names, though two guests may share one. For anyone else it does nothing.
 */
export async function setNickname(
  { db }: Context,
  session: Session,
  typed: string,
): Promise<Reply> {
  const nickname = parseNickname(typed);
  if (isRefusal(nickname)) return nickname;
  if (nickname && (await resemblesAccount(db, nickname))) return refuse("name-taken");
  await updatePlayer(db, stillAGuest(session), { nickname: nickname?.name ?? null });
  return null;
}

/** Says whether a nickname could pass for an account's name. */
async function resemblesAccount(
  db: Queries,
  { skeleton, caselessSkeleton }: Name,
): Promise<boolean> {
  const alike = [{ skeleton }, { caselessSkeleton }];
  return (await db.player.count({ where: { OR: alike } })) > 0;
}

/** Checks a typed nickname. Null if it is blank. */
function parseNickname(typed: string): Reply<Name | null> {
  if (typed.trim() === "") return null;
  const name = parseName(typed);
  if (isRefusal(name)) return name;
  if (isReserved(name)) return refuse("name-taken");
  return isAcceptable(name.name) ? name : refuse("name-unacceptable");
}
