import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadEnvFile } from "../../cli/options";
import { ROOT } from "../../cli/setup/project.mjs";
import type { Environment } from "../../lib/server/settings";
import { buildForTests } from "../harness/app";
import { findChromium, NO_CHROMIUM } from "../harness/chromium";
import { exitOnSignal, isolatedEnv, scratchFolder, start } from "../harness/processes";

/** How many tests ended each way. */
type Totals = { passed: number; failed: number; skipped: number };

const NONE: Totals = { passed: 0, failed: 0, skipped: 0 };

/** Runs Vitest, then Playwright. `--no-browser` stops after Vitest; `--no-skips` fails on a skip. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  await loadTestSettings();
  const runs = [await runVitest(), args.includes("--no-browser") ? NONE : await runPlaywright()];
  const [passed, failed, skipped] = (["passed", "failed", "skipped"] as const).map((key) =>
    runs.reduce((sum, totals) => sum + totals[key], 0),
  );
  console.log(`\n${passed} passed, ${failed} failed, ${skipped} skipped`);
  process.exitCode = failed || (skipped && args.includes("--no-skips")) ? 1 : 0;
}

/** Takes from `.env` the two settings that are meant for tests, and nothing else. */
async function loadTestSettings(): Promise<void> {
  const settings: Environment = { ...process.env };
  await loadEnvFile(join(ROOT, ".env"), settings);
  for (const name of ["TEST_DATABASE_URL", "CHROMIUM_PATH"]) {
    process.env[name] = settings[name] ?? "";
  }
}

/** Runs the unit and integration tests. */
async function runVitest(): Promise<Totals> {
  console.log(
    `Testing on ${process.env.TEST_DATABASE_URL ? "TEST_DATABASE_URL" : "the embedded database"}…`,
  );
  const file = join(scratchFolder(), "vitest.json");
  const ok = await runTool("vitest/vitest.mjs", [
    "run",
    "--reporter=default",
    "--reporter=json",
    `--outputFile=${file}`,
  ]);
  const report = readReport<Record<string, number>>(file);
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0, numTodoTests = 0 } = report;
  return {
    passed: numPassedTests,
    failed: numFailedTests || (ok ? 0 : 1),
    skipped: numPendingTests + numTodoTests,
  };
}

/** Runs the browser tests on the production build. With no browser, it only counts them. */
async function runPlaywright(): Promise<Totals> {
  const found = findChromium();
  if (found) await buildForTests();
  else console.log(`Skipping the browser tests. ${NO_CHROMIUM}`);
  const file = join(scratchFolder(), "playwright.json");
  const flags = found ? ["--reporter=list,json"] : ["--list", "--reporter=json"];
  const ok = await runTool("@playwright/test/cli.js", ["test", ...flags], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: file,
  });
  const {
    expected = 0,
    unexpected = 0,
    skipped = 0,
  } = readReport<{ stats: Record<string, number> }>(file).stats ?? {};
  return { passed: expected, failed: unexpected || (ok ? 0 : 1), skipped };
}

/** Runs an installed test runner, and says whether it succeeded. */
async function runTool(script: string, args: string[], settings?: Environment): Promise<boolean> {
  const options = { cwd: ROOT, env: isolatedEnv(settings), stdio: "inherit" } as const;
  return (
    (await start(process.execPath, [join(ROOT, "node_modules", script), ...args], options)
      .exited) === 0
  );
}

/** Reads a runner's JSON report. One that crashed leaves none. */
function readReport<Report>(file: string): Partial<Report> {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}
