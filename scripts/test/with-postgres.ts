import { startPostgres } from "../harness/postgres";
import { exitOnSignal, start } from "../harness/processes";

/** Runs a command with `TEST_DATABASE_URL` pointing at a Postgres server that lasts as long. */
export async function main([command = "", ...args]: string[]): Promise<void> {
  exitOnSignal();
  const postgres = await startPostgres();
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  process.exitCode = (await start(command, args, { env, stdio: "inherit" }).exited) ?? 1;
  await postgres.stop();
}
