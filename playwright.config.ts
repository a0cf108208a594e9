import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/harness/chromium";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/serve.ts",
  fullyParallel: true,
  forbidOnly: true,
  // Journeys spend about half of their time waiting, so four keep two cores busy.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.TEST_APP_URL,
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    // A request that a worker handles is hidden from `page.route`. The tests of the worker allow it.
    serviceWorkers: "block",
  },
});
