import assert from "node:assert/strict";
import { MAX_PUPILS } from "../../lib/classes/limits";
import type { Move } from "../../lib/game/move";
import { perfectPlay } from "../../lib/game/opponents";
import { casualRandom } from "../../lib/game/random";
import { MAX_HEAPS, MAX_START } from "../../lib/game/rules";
import { afterMove, legalMoves, stateAt } from "../../lib/game/state";
import { tileRules } from "../../lib/game/tiles/hand";
import { itemAt } from "../../lib/lists";
import { practiceLink } from "../../lib/practice/link";
import { range } from "../../lib/range";
import { freshName } from "../harness/browser-play";
import { addNames, openRoom } from "../harness/classroom";
import { getShown, newAccount } from "../harness/client";
import { reportCpu, TRIES } from "./cpu";
import type { Site } from "./site";

const LONGEST_GAME: string = `start=${MAX_START}&moves=${"1".repeat(MAX_START)}`;
const LARGEST_HEAPS: string = Array(MAX_HEAPS).fill(`start=${MAX_START}`).join("&");

// The costliest pages that a visitor can ask for, each with some text that it must show.
const PAGES: [name: string, path: string, expected: string][] = [
  ["The longest game's board", `/practice?${LONGEST_GAME}`, "Review"],
  ["Its review", `/practice/review?${LONGEST_GAME}`, "Earlier moves"],
  ["The largest heaps", `/practice?${LARGEST_HEAPS}&opponent=perfect&first=computer`, "Hint"],
  ["The hardest sheet of deals", "/teach/worksheet?grade=5&answers=yes", "Answer sheet"],
  ["The largest grid", "/learn?to=100", "100"],
  ["The lesson plans", "/teach", "Worksheet"],
  ["The answer sheet", "/teach/worksheet?answers=yes", "Answer sheet"],
];

/** Measures the CPU time of the costliest requests that need no stored games. */
export async function benchHeaviest(site: Site): Promise<void> {
  const { url } = site.app;
  for (const [name, path, expected] of PAGES) {
    await reportCpu(site, name, async () => {
      const shown = await getShown({ url, cookie: "" }, path);
      assert.ok(shown.includes(expected), `${name} lacks "${expected}".`);
    });
  }
  const review = linkToLongestDeal();
  await reportCpu(site, "The review of the longest game of tiles", async () => {
    // Other hands come between, so that the solver's table is never ready.
    await getShown({ url, cookie: "" }, "/practice?grade=1");
    assert.ok((await getShown({ url, cookie: "" }, review)).includes("Earlier moves"));
  });
  await reportCpu(site, "Creating an account", () => newAccount(url, freshName()));
  const rooms = await Promise.all(range(1, TRIES).map(() => openRoom(url)));
  const names = range(1, MAX_PUPILS).map((number) => `Pupil ${number}`);
  await reportCpu(site, `Adding ${MAX_PUPILS} names`, (nth) => addNames(itemAt(rooms, nth), names));
}

/** Links to the review of a perfect game from the largest start, with hands that can't divide. */
function linkToLongestDeal(): string {
  const rules = tileRules([1, 2, 3, 4], [1, 2, 3]);
  const moves: Move[] = [];
  let state = stateAt(rules, [MAX_START]);
  while (legalMoves(state).length > 0) {
    const move = perfectPlay(state, casualRandom);
    moves.push(move);
    state = afterMove(state, move);
  }
  return practiceLink({ rules, start: [MAX_START], moves }, "/practice/review");
}
