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

/** Runs Vitest, then Playwright unless given `--no-browser`. With `--no-skips`, a skip fails. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  await loadTestSettings();
  const withBrowser = !args.includes("--no-browser");
  // Vitest doesn't use the build, so the two run side by side.
  const building = withBrowser && findChromium() ? buildForTests() : null;
  const [vitest] = await Promise.all([runVitest(), building]);
  const playwright = withBrowser ? await runPlaywright() : NONE;
  const passed = vitest.passed + playwright.passed;
  const failed = vitest.failed + playwright.failed;
  const skipped = vitest.skipped + playwright.skipped;
  console.log(`\n${passed} passed, ${failed} failed, ${skipped} skipped`);
  const skippedWrongly = skipped > 0 && args.includes("--no-skips");
  process.exitCode = failed > 0 || skippedWrongly ? 1 : 0;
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
  const database = process.env.TEST_DATABASE_URL ? "TEST_DATABASE_URL" : "the embedded database";
  console.log(`Testing on ${database}…`);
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
    failed: countFailures(numFailedTests, ok),
    skipped: numPendingTests + numTodoTests,
  };
}

/** Runs the browser tests on the production build. With no browser, it only counts them. */
async function runPlaywright(): Promise<Totals> {
  const found = findChromium();
  if (!found) console.log(`Skipping the browser tests. ${NO_CHROMIUM}`);
  const file = join(scratchFolder(), "playwright.json");
  const flags = found ? ["--reporter=list,json"] : ["--list", "--reporter=json"];
  const ok = await runTool("@playwright/test/cli.js", ["test", ...flags], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: file,
  });
  const { stats = {} } = readReport<{ stats: Record<string, number> }>(file);
  const { expected = 0, unexpected = 0, skipped = 0 } = stats;
  return { passed: expected, failed: countFailures(unexpected, ok), skipped };
}

/** Counts a runner's failures. A runner that fails with no failed test to show counts as one. */
function countFailures(failedTests: number, succeeded: boolean): number {
  return succeeded ? failedTests : Math.max(failedTests, 1);
}

/** Runs an installed test runner, and says whether it succeeded. */
async function runTool(script: string, args: string[], settings?: Environment): Promise<boolean> {
  const options = { cwd: ROOT, env: isolatedEnv(settings), stdio: "inherit" } as const;
  const runner = start(process.execPath, [join(ROOT, "node_modules", script), ...args], options);
  const exitCode = await runner.exited;
  return exitCode === 0;
}

/** Reads a runner's JSON report. One that crashed leaves none. */
function readReport<Report>(file: string): Partial<Report> {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}
