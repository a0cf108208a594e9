import { answerTo } from "../../lib/sprint/run";
import { alert, button, expect, readPosition, status } from "./browser";

export const KEYS = { 1: "-", d: "/", 0: "0" };

/** Answers the number that is showing, at a person's pace, and gives that number. */
export async function answer(page, right) {
  await expect(button(page, "It's lost")).toBeEnabled();
  const [number] = await readPosition(page);
  await page.waitForTimeout(260);
  const wrongKey = answerTo(number) === "d" ? "-" : "/";
  await page.keyboard.press(right ? KEYS[answerTo(number)] : wrongKey);
  await (right
    ? expect(status(page)).not.toHaveText(`Position is: ${number}`)
    : expect(alert(page)).toContainText("The answer was"));
  return number;
}
