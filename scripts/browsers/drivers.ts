import { readdirSync, existsSync } from "node:fs";
import pRetry from "p-retry";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { freePort, isolatedEnv, start } from "../harness/processes";

/** The commands that a journey needs from a browser. Fields and buttons are given as XPaths. */
export type Driver = {
  open: (url: string) => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  click: (xpath: string) => Promise<unknown>;
  type: (xpath: string, text: string) => Promise<unknown>;
  close: () => Promise<unknown>;
};

/** Starts Debian's Firefox, which Playwright can't drive. */
export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: "/usr/bin/firefox-esr",
    extraPrefsFirefox: { "network.proxy.type": 0 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    close: () => browser.close(),
  };
}

/** Starts WebKitGTK, Debian's build of Safari's engine, on a virtual display. */
export async function startWebKit(): Promise<Driver> {
  const binary = findMiniBrowser();
  const screen = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  const [, display] = await screen.waitFor(/^(\d+)$/m);
  const port = await freePort();
  const server = start("WebKitWebDriver", [`--port=${port}`], {
    env: isolatedEnv({ DISPLAY: `:${display}`, no_proxy: "127.0.0.1" }),
  });
  const capabilities = {
    browserName: "MiniBrowser",
    "webkitgtk:browserOptions": { binary, args: ["--automation"] },
  };
  // The driver's server doesn't say when it is listening, so the first tries may fail.
  const driver = await pRetry(
    async () =>
      new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build(),
    { retries: 4 },
  );
  return {
    open: (url) => driver.get(url),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
    type: (xpath, text) => driver.findElement(By.xpath(xpath)).sendKeys(text),
    close: () => driver.quit().finally(() => Promise.all([server.stop(), screen.stop()])),
  };
}

/** Finds WebKit's MiniBrowser, whose folder depends on the processor and the version. */
function findMiniBrowser(): string {
  const candidates = readdirSync("/usr/lib").flatMap((folder) =>
    ["4.1", "4.0"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
  );
  const binary = candidates.find(existsSync);
  if (!binary) {
    throw new Error("WebKit's MiniBrowser was not found. Install webkit2gtk-driver and xvfb.");
  }
  return binary;
}
