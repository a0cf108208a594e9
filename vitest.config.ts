import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: { "@": import.meta.dirname, "server-only": "next/dist/compiled/server-only/empty.js" },
  },
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/speak-english.ts", "tests/support/no-router.ts"],
    // Far from UTC, so that any use of the server's local time shows.
    env: { TZ: "Pacific/Kiritimati" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // next-auth imports Next without file extensions, which only a bundler resolves.
    server: { deps: { inline: ["next-auth"] } },
  },
});
