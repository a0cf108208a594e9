import { expect } from "../harness/expect";
import type { Driver } from "./drivers";

/** Clicks the element at an XPath, once it is ready for clicks. */
export async function click(browser: Driver, xpath: string): Promise<void> {
  await waitFor(browser, xpath);
  await browser.click(xpath);
}

/** Types into the field that has a label. */
export async function fill(browser: Driver, label: string, text: string): Promise<void> {
  const xpath = `//input[@id=//label[.="${label}"]/@for]`;
  await waitFor(browser, xpath);
  await browser.type(xpath, text);
}

/** Waits until the element at an XPath is ready for clicks. */
export async function waitFor(browser: Driver, xpath: string): Promise<void> {
  try {
    await expect.poll(() => isReady(browser, xpath)).toBe(true);
  } catch {
    const page = await browser.evaluate("location.href + ' ' + document.body.innerText");
    throw new Error(`${xpath} never appeared at ${page}`);
  }
}

/**
 * Says whether something is visible and takes clicks, on a page that has been hydrated. Next adds
 * its route announcer when hydration ends, and some buttons ignore taps just after they appear.
 */
export function isReady(browser: Driver, xpath: string): Promise<unknown> {
  return browser.evaluate(`(() => {
    const xpath = ${JSON.stringify(xpath)};
    const found = document.evaluate(xpath, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE);
    const node = found.singleNodeValue;
    if (!node || !document.querySelector("next-route-announcer")) return false;
    const { visibility, pointerEvents } = getComputedStyle(node);
    return visibility === "visible" && pointerEvents !== "none";
  })()`);
}
