import { buildForTests, startApp } from "../harness/app";
import { exitOnSignal } from "../harness/processes";
import { startRelay } from "../harness/relay";
import { startFirefox, startWebKit } from "./drivers";
import { playAndSignUp, playInArabic, playMatchByCard, practiseOffline } from "./journeys";

/** `npm run test:browsers`: some journeys in Firefox, and the same in Safari's engine. */
export async function main(): Promise<void> {
  exitOnSignal();
  await buildForTests();
  const app = await startApp();
  for (const startBrowser of [startFirefox, startWebKit]) {
    const browser = await startBrowser();
    try {
      await practiseOffline(browser, await startRelay(app.url));
      await playAndSignUp(browser, app.url);
      await playMatchByCard(browser, app.url);
      await playInArabic(browser, app.url);
      console.log(`Passed: ${await browser.evaluate("navigator.userAgent")}`);
    } finally {
      await browser.close();
    }
  }
  await app.stop();
}
