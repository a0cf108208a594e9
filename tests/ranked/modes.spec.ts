import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { currentState } from "../../lib/game/game";
import { parseMoves } from "../../lib/game/move";
import { MARK } from "../../lib/game/rules";
import { isLosing, winningChoices, winningMoves } from "../../lib/game/solver";
import { stateAt } from "../../lib/game/state";
import { dailySet } from "../../lib/modes/daily";
import { startApp } from "../../scripts/harness/app";
import { scratchFolder } from "../../scripts/harness/processes";
import {
  alert,
  audit,
  button,
  enter,
  expect,
  follow,
  followInMenu,
  freshName,
  link,
  moves,
  pressMove,
  readPosition,
  resign,
  settled,
  status,
  test,
} from "../support/browser";

async function winGame(page, rules) {
  await expect(status(page)).toContainText("Who goes first?");
  await button(
    page,
    isLosing(stateAt(rules, await readPosition(page))) ? "Computer goes first" : "I go first",
  ).click();
  for (let over = await settled(page); !over;) {
    const [{ step }] = winningMoves(stateAt(rules, await readPosition(page)));
    over = await pressMove(page, step === "divide" ? "/" : `${step}`);
  }
  await expect(status(page)).toContainText("You win!");
}

/** Wins a deal by pressing its tiles, following the game in the board's log. */
async function winDeal(page, { rules, start }) {
  const [first] = winningChoices({ rules, start });
  await button(page, first === "player" ? "I go first" : "Computer goes first").click();
  const ready = page.getByRole("button", { name: /leaving/, disabled: false }).first();
  const won = status(page).filter({ hasText: "You win!" });
  for (let count = first === "player" ? 0 : 1; ; count += 2) {
    if (count > 0) {
      await expect(
        moves(page)
          .nth(count - 1)
          .or(won)
          .first(),
      ).toBeVisible();
    }
    await expect(ready.or(won)).toBeVisible();
    if (await won.isVisible()) return;
    const log = (await moves(page).allTextContents()).map((line) => {
      const [, verb, amount] = /(subtract|divide by) (\d)/.exec(line);
      return verb === "subtract" ? amount : `d${amount}`;
    });
    const game = { rules, start, first, moves: parseMoves(log.join(""), rules) };
    const [{ step }] = winningMoves(currentState(game));
    const name = typeof step === "number" ? `Subtract ${step}` : `Divide by ${step[1]}`;
    await page.getByRole("button", { name }).click();
  }
}

test("a perfect player passes a level, resuming a game before its choice", async ({
  page,
  name,
}) => {
  await page.goto("/ladder");
  await button(page, "Play").click();
  await expect(button(page, "I go first")).toBeVisible();
  await page.goto("/games");
  await follow(page, "Resume");
  for (const win of [1, 2, 3]) {
    await winGame(page, MARK);
    if (win < 3) await button(page, "Next game").click();
  }
  await expect(page.getByText("Level 1 passed")).toBeVisible();
  await expect(button(page, "Start level 2")).toBeVisible();
  await followInMenu(page, "Ladder");
  await expect(page.getByRole("heading", { name: "Level 2: The foothills" })).toBeVisible();
  await expect(link(page, "Practice level 1")).toHaveAttribute("href", /opponent=perfect/);
  await page.goto("/leaderboard?board=ladder");
  await expect(page.getByRole("row").filter({ hasText: name }).getByRole("cell").nth(2)).toHaveText(
    "1",
  );
  await page.goto("/");
  await expect(page.getByText("Level 2: The foothills")).toBeVisible();
});

test.describe("on a server whose clock the test sets", () => {
  test.describe.configure({ mode: "default" });
  const folder = scratchFolder();
  let app;

  function setClock(time) {
    writeFileSync(join(folder, "next"), time);
    renameSync(join(folder, "next"), join(folder, "clock"));
  }

  test.beforeAll(async () => {
    setClock("2027-03-01T00:00:00Z");
    const NODE_OPTIONS = `--import=${new URL("../support/clock.mjs", import.meta.url)}`;
    app = await startApp({
      NODE_OPTIONS,
      TEST_CLOCK_FILE: join(folder, "clock"),
      TZ: "Asia/Kathmandu",
    });
  });
  test.afterAll(() => app.stop());

  test("a perfect player finishes a day, and shares it", async ({ device }) => {
    setClock("2027-03-10T12:00:00Z");
    const page = await device({
      baseURL: app.url,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const name = freshName();
    await enter(page, "/sign-up", name);
    await page.getByRole("banner").getByRole("link", { name: "Daily set" }).click();
    await page.waitForURL("/daily");
    await expect(page.locator("main a[href*='start='], main a[href*=learn]")).toHaveCount(0);
    for (const [index, deal] of dailySet("2027-03-10").entries()) {
      await button(page, index === 0 ? "Play" : "Next game").click();
      await winDeal(page, deal);
    }
    await expect(page.getByRole("heading", { name: "5 of 5" })).toBeVisible();
    await expect(page.getByRole("main")).toContainText("Streak: 1");
    await button(page, "Share").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `MARK daily 2027-03-10\n1️⃣2️⃣3️⃣4️⃣5️⃣\n✅✅✅✅✅\n${app.url}/daily`,
    );
    await page.getByRole("banner").getByRole("link", { name: "Daily set" }).click();
    await page.waitForURL("/daily");
    await expect(page.getByRole("timer")).toBeVisible();
    await expect(page.getByRole("heading", { name: "5 of 5" })).toBeVisible();
    await expect(page.getByRole("main")).toContainText("Streak: 1");
    await page.goto("/leaderboard");
    for (const tab of ["Daily set", "Week"]) {
      await page.getByRole("main").getByRole("link", { name: tab }).click();
      await page.waitForURL(/board=/);
      await expect(
        page.getByRole("row").filter({ hasText: name }).getByRole("cell").nth(2),
      ).toHaveText("5");
    }

    setClock("2027-03-11T21:30:00Z");
    await page.goto("/");
    await expect(page.getByRole("main")).toContainText(/Your streak of 1 day ends in 02:(30|29):/);
    await expect(page.getByRole("main").getByRole("link", { name: /daily set/i })).toHaveCount(1);
    await page.goto("/daily?day=2027-03-12");
    await expect(alert(page)).toContainText("That day hasn't come yet");
    await expect(page.getByRole("main")).not.toContainText("Rules for 12 March");
    await follow(page, "10 March 2027: 5 of 5");
    await button(page, "Share").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
      "/daily?day=2027-03-10",
    );
    await follow(page, "Grade 1");
    await expect(page.getByRole("heading", { name: /unranked/ })).toBeVisible();
  });

  for (const [timezoneId, localTime] of [
    ["America/New_York", "20:00"],
    ["Asia/Kolkata", "5:30"],
  ]) {
    test(`in ${timezoneId}, as clocks change, the countdown ends as the new set comes`, async ({
      device,
    }) => {
      setClock("2027-03-14T04:00:00Z");
      const page = await device({ baseURL: app.url, timezoneId, locale: "en-GB" });
      await page.clock.install({ time: new Date("2020-01-01") });
      await page.goto("/daily");
      await expect(page.getByRole("main")).toContainText("Rules for 14 March 2027");
      await expect(button(page, "Play")).toBeVisible();
      await expect(
        page.getByText(new RegExp(`Next set at 0?${localTime} your time, in (20:00|19:59):`)),
      ).toBeVisible();
      await page.clock.fastForward("19:59:00");
      await expect(page.getByRole("timer")).toHaveText(/^00:0[01]:/);
      setClock("2027-03-15T00:00:00Z");
      await page.clock.fastForward("01:00");
      await expect(page.getByRole("heading", { name: "Rules for 15 March 2027" })).toBeVisible();
    });
  }

  test("a set whose last game ends after midnight has its result, to share", async ({ device }) => {
    setClock("2027-03-10T23:50:00Z");
    const page = await device({ baseURL: app.url });
    await enter(page, "/sign-up", freshName());
    await page.goto("/daily");
    for (const [index, label] of ["Play", ...Array(4).fill("Next game")].entries()) {
      await button(page, label).click();
      await expect(button(page, "I go first")).toBeVisible();
      if (index === 4) setClock("2027-03-11T00:01:00Z");
      await resign(page);
    }
    await expect(button(page, "Share")).toBeVisible();
    await page.goto("/daily");
    await follow(page, "10 March 2027: 0 of 5");
    await expect(page.getByRole("heading", { name: "0 of 5" })).toBeVisible();
    await expect(button(page, "Share")).toBeVisible();
    await expect(page.getByRole("link", { name: /^Grade/ }).first()).toHaveAttribute(
      "href",
      /first=choose/,
    );
  });

  test("a page left open past midnight starts no game under rules it didn't show", async ({
    device,
  }) => {
    setClock("2027-03-10T23:00:00Z");
    const page = await device({ baseURL: app.url });
    await enter(page, "/sign-up", freshName());
    await page.goto("/daily");
    setClock("2027-03-11T00:01:00Z");
    await button(page, "Play").click();
    await expect(alert(page)).toContainText("A new day has begun");
    await expect(page.getByRole("main")).toContainText("Rules for 11 March 2027");
    await expect(page.getByRole("link", { name: /^Game 1/ })).toHaveCount(0);
  });
});

test("notes are kept for the rules, and a guest is asked to sign up once, when the day is done", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const offer = page.getByRole("main").getByRole("link", { name: "Create account" });
  await page.goto("/practice?start=12");
  await button(page, "Notes").click();
  for (const name of ["1, unmarked", "2, unmarked", "2, losing"]) await button(page, name).click();
  await audit(page);
  await page.goto("/ladder");
  await button(page, "Play").click();
  await button(page, "Notes").click();
  await expect(button(page, "1, losing")).toBeVisible();
  await expect(button(page, "2, winning")).toBeVisible();
  await page.goto("/daily");
  await button(page, "Play").click();
  await expect(button(page, "I go first")).toBeVisible();
  await audit(page);
  for (let game = 1; game < 5; game++) {
    await resign(page);
    await expect(link(page, "Review")).toBeVisible();
    await expect(offer).toBeHidden();
    await button(page, "Next game").click();
    await expect(button(page, "I go first")).toBeVisible();
  }
  await resign(page);
  await expect(offer).toBeVisible();
  await audit(page);
  await page.reload();
  await expect(button(page, "Share")).toBeVisible();
  await expect(offer).toBeHidden();
});
