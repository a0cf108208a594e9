// Playwright sends these functions to the browser as text, so they can't use imports or named inner
// functions.

/** A control that can be pressed: its label, and its index among the page's controls. */
export type Offer = { label: string; index: number };

/** The selector for every kind of control that a person might press. */
export const CONTROLS: string =
  "button, a[href], summary, label:has([type=checkbox], [type=radio])";

/**
 * Lists the controls that can be pressed now, leaving out any that would change nothing, such as
 * the selected tab.
 */
export function listOffers(controls: Element[]): Offer[] {
  const cover = document.querySelector("dialog[open], :popover-open");
  return controls.flatMap((control, index) => {
    const isUsable =
      control.checkVisibility({ visibilityProperty: true }) &&
      control.getBoundingClientRect().width > 1 &&
      !control.matches(":disabled, [aria-disabled=true], .sr-only") &&
      (!cover || cover.contains(control));
    const isSoAlready =
      control.matches("[aria-pressed=true], [aria-current], :has([type=radio]:checked)") ||
      (control instanceof HTMLAnchorElement && control.href === location.href);
    const label = control.getAttribute("aria-label") ?? control.textContent;
    return isUsable && !isSoAlready ? { label: label.trim(), index } : [];
  });
}

/**
 * Sets `window.isUnchanged` to true, and to false once anything but a timer changes. After a full
 * load it is undefined.
 */
export function watchForChange(): void {
  const watched = window as { isUnchanged?: boolean };
  watched.isUnchanged = true;
  const attributeFilter = ["open", "aria-pressed", "aria-expanded", "aria-label"];
  new MutationObserver((changes, observer) => {
    const parts = changes.map(({ target }) =>
      target instanceof Element ? target : target.parentElement,
    );
    if (parts.every((part) => part?.closest("[role=timer]"))) return;
    watched.isUnchanged = false;
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });
  for (const event of ["toggle", "invalid", "change", "scroll"]) {
    addEventListener(event, () => Object.assign(watched, { isUnchanged: false }), {
      capture: true,
      once: true,
    });
  }
}

/** Reads the text of the elements that a selector matches, leaving out alerts, dialogs and times. */
export function readFacts(selector: string): string[] {
  const facts = document.querySelectorAll(selector);
  const lasting = [...facts].filter((fact) => !fact.closest("dialog, [role=alert], [popover]"));
  return lasting.map((fact) => {
    const copy = fact.cloneNode(true) as Element;
    for (const passing of copy.querySelectorAll("[role=timer], [role=alert], time")) {
      passing.remove();
    }
    return copy.textContent.trim();
  });
}
