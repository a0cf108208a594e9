import { PGlite } from "@electric-sql/pglite";
import { openEngine } from "../../cli/engine";
import { range } from "../../lib/range";
import { scratchFolder } from "../harness/processes";
import { report, spread, timed } from "./figures";

const ROUNDS: number = 7;
const COMMITS: number = 500;

/**
 * Measures what flushing adds to a commit of one row on the embedded database. A turn is one such
 * commit.
 */
export async function benchFlush(): Promise<void> {
  const contenders = [
    {
      name: "as PGlite comes",
      engine: await PGlite.create(scratchFolder()),
      times: [] as number[],
    },
    { name: "flushed", engine: await openEngine(scratchFolder()), times: [] as number[] },
  ];
  for (const { engine } of contenders) await engine.exec("CREATE TABLE game AS SELECT 0 AS moves");
  for (let round = 0; round < ROUNDS; round++) {
    for (const { engine, times } of contenders) times.push(await timeCommit(engine));
  }
  for (const { name, engine, times } of contenders) {
    report(`A commit, ${name}`, `${spread(times, 2)} ms`);
    await engine.close();
  }
}

/** Gives the mean time of a round's commits, in milliseconds. */
async function timeCommit(engine: PGlite): Promise<number> {
  const took = await timed(async () => {
    for (const moves of range(1, COMMITS)) {
      await engine.query("UPDATE game SET moves = $1", [moves]);
    }
  });
  return took / COMMITS;
}
