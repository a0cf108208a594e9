import type { ElementHandle } from "@playwright/test";
import { expect } from "../harness/expect";
import { pickByName, pickByWeight } from "./dice";
import { CONTROLS, listOffers, watchForChange } from "./in-page";
import type { Person } from "./people";

/** Takes down a step before it is taken, so that a failure can show it. */
type Tell = (text: string) => void;

/** Does one thing. */
type Step = (person: Person, seed: string, tell: Tell) => Promise<unknown>;

/** A kind of step. */
export type Kind = "press" | "pressTwice" | "back" | "reload" | "network" | "goToClass";

/** How often each kind of step is taken. */
export const WEIGHTS: Record<Kind, number> = {
  press: 16,
  pressTwice: 4,
  back: 3,
  reload: 2,
  network: 2,
  goToClass: 2,
};

/** How each kind of step is taken. */
export const STEPS: Record<Kind, Step> = {
  press: (person, seed, tell) => press(person, seed, tell, 1),
  pressTwice: (person, seed, tell) => press(person, seed, tell, 2),
  back,
  reload,
  network: toggleNetwork,
  goToClass,
};

// These would put someone out of the class, change the language of the steps, or leave the page for a file or a dialog.
const AVOIDED: RegExp =
  /^(Not you|Sign out|Delete|Remove|New card|Leave class|Language|Print|Download|Skip to)/;

const EFFECT_PATIENCE = { timeout: 15_000 };
const REACH_PATIENCE = { timeout: 1500 };

/** Presses something that is on offer, and checks that this does something. */
async function press(person: Person, seed: string, tell: Tell, times: number): Promise<void> {
  const { page } = person;
  // The page's own content is where the lesson is, so the frame gets only some of the presses.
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
  await page.evaluate(watchForChange);
  const pressed = control.click({ clickCount: times, delay: 40, ...REACH_PATIENCE });
  // News from the class may take a control away at the last moment.
  if (!(await succeeds(pressed))) return tell(`missed "${label}"`);
  await expect
    .poll(() => isUnchanged(person), { ...EFFECT_PATIENCE, message: "The press did nothing." })
    .toBe(false);
}

/** Says whether a control is still what was picked, with nothing in front of it. */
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

/** Says whether a page is still as it was before a press. One that is being replaced is not. */
function isUnchanged({ page }: Person): Promise<unknown> {
  return page.evaluate("window.isUnchanged === true").catch(() => false);
}

/** Goes Back, unless that would leave the site. */
async function back({ page }: Person, _seed: string, tell: Tell): Promise<void> {
  if (!(await page.evaluate("navigation.canGoBack").catch(() => false))) return;
  tell("goes Back");
  await page.goBack().catch(passOverInterruption);
}

/** Reloads. */
async function reload({ page }: Person, _seed: string, tell: Tell): Promise<void> {
  tell("reloads");
  await page.reload().catch(passOverInterruption);
}

/** Cuts someone's network, or brings it back. */
async function toggleNetwork(person: Person, _seed: string, tell: Tell): Promise<void> {
  tell(person.isCutOff ? "is back online" : "loses the network");
  setCutOff(person, !person.isCutOff);
}

/** Types the class's address, as a bookmark would. */
async function goToClass({ page, classPath }: Person, _seed: string, tell: Tell): Promise<void> {
  tell("opens the class");
  await page.goto(classPath).catch(passOverInterruption);
}

/** Cuts or restores someone's network. */
export function setCutOff(person: Person, isCutOff: boolean): void {
  person.isCutOff = isCutOff;
  person.network.set(isCutOff ? "down" : "up");
}

/** Lets one navigation overtake another, as the page's own may. */
function passOverInterruption(error: Error): void {
  if (!/ERR_ABORTED|interrupted|Not attached/.test(error.message)) throw error;
}
