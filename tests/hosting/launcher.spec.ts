import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runMark, startApp } from "../../scripts/harness/app";
import { freePort, scratchFolder } from "../../scripts/harness/processes";
import { enter, expect, freshName, openLongGame, resign, test } from "../support/browser";

async function expectRefusal(launcher, message) {
  expect(await launcher.exited).toBe(1);
  expect(launcher.output().trim().split("\n").at(-1)).toMatch(message);
  expect(launcher.output()).not.toMatch(/^\s+at |hunter2/m);
}

test("a port in use, a bad setting or an unreachable database gives one line", async ({
  baseURL,
}) => {
  await expectRefusal(runMark(["--port", new URL(baseURL).port]), /^Error: Port \d+ is in use/);
  await expectRefusal(
    runMark([], { DATABASE_URL: "mysql://x" }),
    /^Error: DATABASE_URL must look like/,
  );
  const DATABASE_URL = `postgresql://mark:hunter2@127.0.0.1:${await freePort()}/mark`;
  await expectRefusal(runMark([], { DATABASE_URL }), /^Error: Can't reach the database at 127/);
  await expectRefusal(
    runMark([], { VERCEL_ENV: "preview" }),
    /^Error: This preview touches no data/,
  );
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), "MARK_ADMIN_KEY=short");
  await expectRefusal(runMark([], {}, folder), /^Error: MARK_ADMIN_KEY must have at least 16/);
});

test("embedded data is locked while in use, survives a crash, and Ctrl-C stops cleanly", async ({
  device,
}) => {
  const folder = scratchFolder();
  const first = await startApp({}, folder);
  const page = await device({ baseURL: first.url });
  const name = freshName();
  await enter(page, "/sign-up", name);
  await openLongGame(page);
  await resign(page);
  for (const args of [[], ["backup", "b"], ["restore", "b"], ["rebuild-standings"]]) {
    await expectRefusal(runMark(args, {}, folder), /^Error: MARK is already running.*Stop it/);
  }
  await first.stop("SIGKILL");

  const second = await startApp({}, folder);
  await page.goto(`${second.url}/leaderboard`);
  await expect(page.getByRole("row").filter({ hasText: name })).toContainText("(you)");
  expect(existsSync(join(folder, ".data", "admin-key"))).toBe(true);
  const code = await second.stop("SIGINT");
  await expect(fetch(second.url)).rejects.toThrow();
  // Windows has neither signals nor these permissions.
  if (process.platform === "win32") return;
  expect(code).toBe(0);
  expect(statSync(join(folder, ".data", "auth-secret")).mode & 0o077).toBe(0);
});
