import { isAcceptable } from "../accounts/acceptable";
import { isReserved, parseName, type Name } from "../accounts/name";
import { isRefusal, refuse, type Refusal } from "../refusal";
import { MAX_CLASS_NAME } from "./limits";

// Longer text is refused unread. This leaves room for stray spaces and two-unit characters.
const MAX_CODE_UNITS: number = 4 * MAX_CLASS_NAME;

/** Checks a class's name, which may be any visible text, and tidies its spaces. */
export function parseClassName(typed: string): string | Refusal {
  if (typed.length > MAX_CODE_UNITS) return refuse("class-name");
  const name = typed
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const isVisible = /[\p{L}\p{N}\p{S}]/u.test(name);
  if (!isVisible || [...name].length > MAX_CLASS_NAME) return refuse("class-name");
  return name;
}

/** Checks a pupil's name by the rules for a player's. */
export function parsePupilName(typed: string): Name | Refusal {
  const name = parseName(typed);
  if (isRefusal(name)) return name;
  if (!isAcceptable(name.name) || isReserved(name)) return refuse("name-unacceptable");
  return name;
}
