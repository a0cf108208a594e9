import { casualRandom } from "../game/random";
import { isTiles, MARK, type FixedRules } from "../game/rules";
import type { Grade } from "../game/tiles/grades";
import type { Query } from "../query";
import { parsePractice } from "./parse";
import type { Problem } from "./problem";

/** The fixed rules that a link asks for, any grade of tiles that it asks for instead, and any problem. */
export type Asked = { rules: FixedRules; grade?: Grade; problem?: Problem };

/** Reads only the rules from a link. If they are wrong, it gives classic MARK's, and the problem. */
export function askedRules({ subtract, divide, last, grade }: Query): Asked {
  const parsed = parsePractice({ subtract, divide, last, grade }, casualRandom);
  if ("problem" in parsed) return { rules: MARK, ...parsed };
  const { practice } = parsed;
  return isTiles(practice.rules)
    ? { rules: MARK, grade: practice.grade }
    : { rules: practice.rules };
}
