import { casualRandom } from "../game/random";
import { MARK, type Rules } from "../game/rules";
import type { Query } from "../query";
import { parsePractice, type Problem } from "./parse";

/** Reads only the rules from a link. If they are wrong, it gives classic MARK's, and the problem. */
export function askedRules({ subtract, divide, last }: Query): { rules: Rules; problem?: Problem } {
  const parsed = parsePractice({ subtract, divide, last }, casualRandom);
  return "practice" in parsed ? { rules: parsed.practice.rules } : { rules: MARK, ...parsed };
}
