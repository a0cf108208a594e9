import { chromium, expect, type BrowserContext } from "@playwright/test";
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { startApp } from "../harness/app";
import {
  enter,
  freshName,
  openLongGame,
  PASSWORD,
  pressMove,
  settled,
} from "../harness/browser-play";
import { launchOptions } from "../harness/chromium";
import { getPage, sendForm, sendMove, type Caller } from "../harness/client";

/** What the line to the database is doing. */
type Line = "up" | "down" | "hanging";

const PROMISED: { timeout: number } = { timeout: 15_000 };

/** Checks what a player sees while the database is down, then while it hangs, and after each. */
export async function testOutages(databaseUrl: string): Promise<void> {
  const relay = await startRelay(databaseUrl);
  const app = await startApp({ DATABASE_URL: relay.url });
  const browser = await chromium.launch(launchOptions());
  const context = await browser.newContext({ baseURL: app.url });
  const board = await context.newPage();
  const name = freshName();
  await enter(board, "/sign-up", name);
  await openLongGame(board);
  const caller = {
    url: app.url,
    cookie: (await context.cookies()).map((cookie) => `${cookie.name}=${cookie.value}`).join("; "),
  };
  for (const line of ["down", "hanging"] as const) {
    relay.set(line);
    await board.keyboard.press("-");
    await Promise.all([
      checkRequests(caller, new URL(board.url()).pathname),
      checkPages(context, name),
    ]);
    const retry = board.getByRole("button", { name: "Try again" });
    await expect(retry).toBeVisible();
    relay.set("up");
    await retry.click();
    await expect(board.getByRole("log").getByRole("listitem")).toHaveCount(
      line === "down" ? 2 : 4,
      PROMISED,
    );
    await settled(board);
    console.log(`  Right while ${line}, and after.`);
  }
  const log = app.output().split("Ctrl-C to stop.\n")[1]!.trim().split("\n");
  for (const entry of log) expect(entry).toMatch(/^\{"level":"error",.*\}$/);
  await browser.close();
  await app.stop();
}

/** Checks that every page and some of each kind of action answer in time, and plainly. */
async function checkRequests(caller: Caller, board: string): Promise<void> {
  const began = Date.now();
  const credentials = { name: freshName(), password: PASSWORD, code: "none" };
  const pages = [
    "/",
    "/games",
    "/leaderboard",
    "/ladder",
    "/daily",
    "/account",
    "/sign-in",
    board,
    `${board}/review`,
  ];
  const [health, replies, answers] = await Promise.all([
    getPage(caller, "/api/health"),
    Promise.all([
      sendMove(caller, { id: 1, seen: 0, move: "1" }),
      sendForm(caller, "/", "play", { mode: "classic" }),
      sendForm(caller, "/account", "rename", credentials),
      ...Object.entries({ "/sign-in": "signIn", "/sign-up": "signUp", "/recover": "recover" }).map(
        ([path, action]) => sendForm(caller, path, action, credentials),
      ),
    ]),
    Promise.all(pages.map((path) => getPage(caller, path))),
  ]);
  expect(Date.now() - began).toBeLessThan(PROMISED.timeout);
  expect(health.status).toBe(503);
  for (const reply of replies) expect(reply).toMatchObject({ refusal: "unavailable" });
  for (const { headers } of answers) {
    expect([headers.location, headers["set-cookie"]]).toEqual([undefined, undefined]);
  }
}

/** Checks that a failed page says so with the player still signed in, and that practice and learn work. */
async function checkPages(context: BrowserContext, name: string): Promise<void> {
  const page = await context.newPage();
  await page.goto("/leaderboard", PROMISED);
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await expect(page.getByRole("banner")).toContainText(name);
  await page.goto("/learn", PROMISED);
  await expect(page.getByText("Is 1 winning or losing?")).toBeVisible();
  await page.goto("/practice?start=50", PROMISED);
  await settled(page);
  await pressMove(page, "/");
  await page.close();
}

/** Stands between the app and Postgres, and can refuse or swallow everything. */
async function startRelay(
  databaseUrl: string,
): Promise<{ url: string; set: (line: Line) => void }> {
  let line: Line = "up";
  const sockets = new Set<Socket>();
  const server = createServer((client) => {
    if (line === "down") return client.destroy();
    const database = connect(Number(new URL(databaseUrl).port), "127.0.0.1");
    for (const [from, to] of [
      [client, database],
      [database, client],
    ] as const) {
      sockets.add(from);
      from
        .on("data", (data) => line === "up" && to.write(data))
        .on("error", () => {})
        .on("close", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: Object.assign(new URL(databaseUrl), { port: (server.address() as AddressInfo).port }).href,
    set: (next) => {
      line = next;
      if (next !== "hanging") for (const socket of sockets) socket.destroy();
    },
  };
}
