import { expect, test } from "vitest";
import { noticeIn } from "@/app/_shell/notice-in-address";

test.each([
  ["/classes?notice=class-left", "class-left"],
  ["/classes/7?notice=pupil-removed", "pupil-removed"],
  ["/admin?q=Ada&notice=player-renamed", "player-renamed"],
  ["/daily?notice=account-deleted", null],
  ["/?notice=password-changed", null],
  ["/?notice=constructor", null],
  ["/?notice=Call+this+number", null],
])("%s shows the notice %s", (address, notice) => {
  const { pathname, searchParams } = new URL(address, "http://localhost");
  expect(noticeIn(pathname, searchParams)).toBe(notice);
});
