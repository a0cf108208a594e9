import { expect, test } from "vitest";
import { noticeIn } from "@/app/_frame/notice-in-address";

test.each([
  ["/classes?notice=class-left", "class-left"],
  ["/?deleted", "account-deleted"],
  ["/classes?deleted", "class-deleted"],
  ["/classes?left", "class-left"],
  ["/classes/7?removed", "pupil-removed"],
  ["/admin?removed", "player-removed"],
  ["/admin?q=Ada&renamed", "player-renamed"],
  ["/duel?withdrawn", "invitation-withdrawn"],
  ["/games?full", "too-many-unfinished"],
  ["/daily?changed", "new-day"],
  ["/account?recovered&next=%2F", "account-recovered"],
  ["/daily?deleted", null],
  ["/?notice=password-changed", null],
  ["/?notice=constructor", null],
  ["/?notice=Call+this+number", null],
])("%s shows the notice %s", (address, notice) => {
  const { pathname, searchParams } = new URL(address, "http://localhost");
  expect(noticeIn(pathname, searchParams)).toBe(notice);
});
