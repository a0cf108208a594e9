import type { ElementHandle } from "@playwright/test";
import { expect } from "../harness/expect";
import { pickByName, pickByWeight } from "./dice";
import { CONTROLS, listOffers, watchForChange } from "./in-page";
import type { Person } from "./people";

/** Records a step before it is taken, so that a failure can print it. */
type Tell = (text: string) => void;

/** Takes one step as one user. */
type Step = (person: Person, seed: string, tell: Tell) => Promise<unknown>;

/** A kind of step. */
export type Kind =
  "press" | "pressTwice" | "back" | "reload" | "network" | "goToClass" | "goElsewhere";

/** How often each kind of step is taken. */
export const WEIGHTS: Record<Kind, number> = {
  press: 16,
  pressTwice: 4,
  back: 3,
  reload: 2,
  network: 2,
  goToClass: 2,
  goElsewhere: 1,
};

/** How each kind of step is taken. */
export const STEPS: Record<Kind, Step> = {
  press: (person, seed, tell) => press(person, seed, tell, 1),
  pressTwice: (person, seed, tell) => press(person, seed, tell, 2),
  back,
  reload,
  network: toggleNetwork,
  goToClass,
  goElsewhere,
};

// Controls that are never pressed: they remove someone from the class, change the language, or open
// a download or a print dialog.
const AVOIDED: RegExp =
  /^(Not you|Sign out|Delete|Remove|New card|Leave class|Language|Print|Download|Skip to)/;

// Pages that are too many presses from the class's for chance to reach often.
const FAR_PAGES: string[] = [
  "/",
  "/board?start=9",
  "/board?grade=2",
  "/board?view=grid",
  "/practice?grade=1",
  "/daily",
  "/learn",
  "/teach",
];

const EFFECT_PATIENCE = { timeout: 15_000 };
const REACH_PATIENCE = { timeout: 1500 };

/** Presses a random control, and checks that the page changes. */
async function press(person: Person, seed: string, tell: Tell, times: number): Promise<void> {
  const { page } = person;
  // Most presses go to the main content, and only a few to the header and the footer.
  const place = pickByWeight(`${seed} place`, { main: 5, body: 1 });
  const controls = page.locator(place).locator(CONTROLS);
  const all = await controls.evaluateAll(listOffers).catch(() => []);
  const offers = all.filter(({ label }) => !AVOIDED.test(label));
  if (offers.length === 0) return goToClass(person, seed, tell);
  const { label, index } = pickByName(seed, offers, (offer) => offer.label);
  const control = await controls
    .nth(index)
    .elementHandle(REACH_PATIENCE)
    .catch(() => null);
  if (!control || !(await isInReach(control, label))) return tell(`can't reach "${label}"`);
  tell(`presses "${label}"${times > 1 ? " twice" : ""}`);
  // A navigation from an earlier step may end just now, and take the control with it.
  if (!(await succeeds(page.evaluate(watchForChange)))) return tell(`missed "${label}"`);
  const pressed = control.click({ clickCount: times, delay: 40, ...REACH_PATIENCE });
  // A live update may remove the control just before the click.
  if (!(await succeeds(pressed))) return tell(`missed "${label}"`);
  await expect
    .poll(() => isUnchanged(person), { ...EFFECT_PATIENCE, message: "The press did nothing." })
    .toBe(false);
}

/** Says whether a control still has the label that it was picked by, and nothing covers it. */
async function isInReach(control: ElementHandle<Element>, label: string): Promise<boolean> {
  try {
    await control.click({ trial: true, ...REACH_PATIENCE });
    const now = (await control.getAttribute("aria-label")) ?? (await control.textContent());
    return now?.trim() === label;
  } catch {
    return false;
  }
}

/** Says whether some work ends without an error. */
async function succeeds(work: Promise<unknown>): Promise<boolean> {
  const [{ status }] = await Promise.allSettled([work]);
  return status === "fulfilled";
}

/** Says whether a page is unchanged since a press. A page that is navigating counts as changed. */
function isUnchanged({ page }: Person): Promise<unknown> {
  return page.evaluate("window.isUnchanged === true").catch(() => false);
}

/** Goes Back, unless that would leave the site. */
async function back({ page }: Person, _seed: string, tell: Tell): Promise<void> {
  if (!(await page.evaluate("navigation.canGoBack").catch(() => false))) return;
  tell("goes Back");
  await page.goBack().catch(passOverInterruption);
}

/** Reloads the user's page. */
async function reload({ page }: Person, _seed: string, tell: Tell): Promise<void> {
  tell("reloads");
  await page.reload().catch(passOverInterruption);
}

/** Cuts a user's network if it is up, and restores it if it is down. */
async function toggleNetwork(person: Person, _seed: string, tell: Tell): Promise<void> {
  tell(person.isCutOff ? "is back online" : "loses the network");
  setCutOff(person, !person.isCutOff);
}

/** Opens the class's page by its address. */
async function goToClass({ page, classPath }: Person, _seed: string, tell: Tell): Promise<void> {
  tell("opens the class");
  await page.goto(classPath).catch(passOverInterruption);
}

/** Opens a page outside the class by its address. */
async function goElsewhere({ page }: Person, seed: string, tell: Tell): Promise<void> {
  const path = pickByName(`${seed} page`, FAR_PAGES, String);
  tell(`opens ${path}`);
  await page.goto(path).catch(passOverInterruption);
}

/** Sets a user's network up or down. */
export function setCutOff(person: Person, isCutOff: boolean): void {
  person.isCutOff = isCutOff;
  person.network.set(isCutOff ? "down" : "up");
}

/** Ignores the error of a navigation that the page's own navigation interrupted. */
function passOverInterruption(error: Error): void {
  if (!/ERR_ABORTED|interrupted|Not attached/.test(error.message)) throw error;
}
