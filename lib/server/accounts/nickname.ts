import { isAcceptable } from "../../accounts/acceptable";
import { isReserved, parseName } from "../../accounts/name";
import { isRefusal, refuse, type Reply } from "../../refusal";
import type { Context } from "../context";
import { stillAGuest } from "./guests";
import { updatePlayer } from "./players";
import type { Session } from "./session";

/**
 * Sets what a guest is called in their duels, or takes that away if nothing was typed. It follows the
 * rules for names, but need not be unique. For anyone else it does nothing.
 */
export async function setNickname(
  { db }: Context,
  session: Session,
  typed: string,
): Promise<Reply> {
  const nickname = parseNickname(typed);
  if (isRefusal(nickname)) return nickname;
  await updatePlayer(db, stillAGuest(session), { nickname });
  return null;
}

/** Checks a typed nickname. Null if it is blank. */
function parseNickname(typed: string): Reply<string | null> {
  if (typed.trim() === "") return null;
  const name = parseName(typed);
  if (isRefusal(name)) return name;
  if (isReserved(name)) return refuse("name-taken");
  return isAcceptable(name.name) ? name.name : refuse("name-unacceptable");
}
