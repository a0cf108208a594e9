import { expect } from "vitest";
import { readLive } from "@/lib/server/live/topic";

/**
 * Makes a change, and lists the pages that it wakes. `pages` gives each one's viewer and topic. It
 * fails if a page that isn't woken would have shown something else.
 */
export async function wokenBy(world, pages, change) {
  const readAll = () =>
    Promise.all(
      Object.values(pages).map(([session, topic]) => readLive({ ctx: world, session }, topic)),
    );
  const before = await readAll();
  await change();
  const after = await readAll();
  const woken = Object.keys(pages).filter((name, n) => {
    if (before[n]?.version !== after[n]?.version) return true;
    expect(shownIn(after[n]), `${name} missed ${change}`).toBe(shownIn(before[n]));
    return false;
  });
  return woken.join(" ");
}

/** Leaves out the time of reading, and any topics inside, which have versions of their own. */
function shownIn(live) {
  const isOwn = (key, value) => key !== "readAt" && value?.topic === undefined;
  return JSON.stringify(live?.data, (key, value) => (isOwn(key, value) ? value : undefined));
}
