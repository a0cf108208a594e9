import { startPostgres } from "../harness/postgres";
import { exitOnSignal, scratchFolder, start } from "../harness/processes";

/** Runs a command with `TEST_DATABASE_URL` pointing at a temporary Postgres server. */
export async function main([command = "", ...args]: string[]): Promise<void> {
  exitOnSignal();
  // Nothing here needs to outlast a power cut, and tests empty their tables again and again.
  const postgres = await startPostgres(scratchFolder(), ["fsync=off"]);
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  const program = start(command, args, { env, stdio: "inherit" });
  const exitCode = await program.exited;
  process.exitCode = exitCode ?? 1;
  await postgres.stop();
}
