/** The parts of a key event that boards and grids read. */
export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey"> & {
  getModifierState: (key: "AltGraph") => boolean;
};

const MIRRORED: Record<string, string> = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/**
 * Swaps the left and right arrows on a page that reads from right to left, so that "right" means
 * "onward".
 */
export function inReadingOrder(press: KeyPress): KeyPress {
  const mirrored = document.dir === "rtl" && MIRRORED[press.key];
  if (!mirrored) return press;
  const { code, ctrlKey, metaKey, altKey } = press;
  return { key: mirrored, code, ctrlKey, metaKey, altKey, getModifierState: () => false };
}
