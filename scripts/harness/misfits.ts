import type { Page } from "@playwright/test";

/** A rectangle on the page, in pixels. */
type Box = Record<"left" | "right" | "top" | "bottom", number>;

/** A piece of visible text, measured. */
type Measured = {
  text: string;
  /** A box for each line that it takes up. */
  lines: Box[];
  /** The boxes that hide it, or should hold it, as far out as one that scrolls. */
  frames: Box[];
  /** Tells apart the page and each thing that floats over it or scrolls within it. */
  layer: number;
  brokenWords: string[];
};

const SLACK_PX: number = 1.5;

/** Lists the text on a page that overlaps other text, is cut off, or is broken in mid-word. */
export async function findMisfits(page: Page): Promise<string[]> {
  const pieces = await page.evaluate(measureText);
  const overlaps = pieces.flatMap((one, index) =>
    pieces
      .slice(index + 1)
      .filter((other) => overlap(one, other))
      .map((other) => `"${one.text}" overlaps "${other.text}"`),
  );
  const cut = pieces.filter(isCut).map(({ text }) => `"${text}" doesn't fit its box`);
  const broken = pieces.flatMap(({ brokenWords }) => brokenWords);
  return [...new Set([...overlaps, ...cut, ...broken.map((word) => `"${word}" is broken`)])];
}

/** Says whether two pieces of text are printed over each other. */
function overlap(one: Measured, other: Measured): boolean {
  if (one.layer !== other.layer) return false;
  return one.lines.some((line) => other.lines.some((each) => intersect(inkOf(line), inkOf(each))));
}

/** Gives the middle of a line's box. A font's box is taller than its letters. */
function inkOf(line: Box): Box {
  const margin = (line.bottom - line.top) / 4;
  return { ...line, top: line.top + margin, bottom: line.bottom - margin };
}

/** Says whether two boxes share more than an edge. */
function intersect(one: Box, other: Box): boolean {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return width > SLACK_PX && height > SLACK_PX;
}

/** Says whether text runs out of any of its frames. */
function isCut({ lines, frames }: Measured): boolean {
  return frames.some((frame) => lines.some((line) => !isInside(inkOf(line), frame)));
}

/** Says whether one box lies within another. */
function isInside({ left, right, top, bottom }: Box, frame: Box): boolean {
  const beyond = [frame.left - left, right - frame.right, frame.top - top, bottom - frame.bottom];
  return Math.max(...beyond) <= SLACK_PX;
}

/** Measures a page's text. It is sent to the browser as text, so it can call no other function of ours. */
function measureText(): Measured[] {
  const measured: Measured[] = [];
  const layers: Array<Element | undefined> = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = node.textContent ?? "";
    const parent = node.parentElement;
    const isShown = parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!parent || !isShown || !text.trim() || parent.closest(".sr-only, textarea")) continue;

    const ancestors: Element[] = [];
    for (let each: Element | null = parent; each; each = each.parentElement) ancestors.push(each);
    if (ancestors.some((each) => getComputedStyle(each).clipPath.includes("50%"))) continue;
    // The link that skips to the content waits above the page until it has the focus.
    if (parent.getBoundingClientRect().bottom + scrollY <= 0) continue;
    const layer = ancestors.find((each) => {
      const { position, overflow } = getComputedStyle(each);
      return /fixed|sticky/.test(position) || /auto|scroll/.test(overflow);
    });
    if (!layers.includes(layer)) layers.push(layer);
    const holders = ancestors
      .slice(0, layer ? ancestors.indexOf(layer) : undefined)
      .filter(
        (each) =>
          each.matches("button, td, th, html") || getComputedStyle(each).overflow !== "visible",
      );

    // Chinese and Japanese may break anywhere, and an address has no better place to.
    const words = /[/@]/.test(text) ? [] : text.matchAll(/[^\P{L}\p{scx=Han}\p{scx=Hira}]{2,}/gu);
    const brokenWords = [...words].flatMap(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = [...range.getClientRects()].map(({ top }) => Math.round(top));
      return new Set(tops).size > 1 ? word : [];
    });
    range.selectNodeContents(node);
    measured.push({
      text: text.trim().slice(0, 40),
      lines: [...range.getClientRects()].map((box) => box.toJSON()),
      frames: holders.map((holder) => holder.getBoundingClientRect().toJSON()),
      layer: layers.indexOf(layer),
      brokenWords,
    });
  }
  return measured;
}
