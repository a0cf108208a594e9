import { NOTICES, type NoticeName } from "@/app/_words/notices";

/** The flags by which versions 0.1 and 0.2 asked for a notice, and what each page takes them for. */
const RELEASED_FLAGS: [page: RegExp, flag: string, notice: NoticeName][] = [
  [/^\/$/, "deleted", "account-deleted"],
  [/^\/account$/, "recovered", "account-recovered"],
  [/^\/admin$/, "renamed", "player-renamed"],
  [/^\/admin$/, "hidden", "player-hidden"],
  [/^\/admin$/, "shown", "player-shown"],
  [/^\/admin$/, "removed", "player-removed"],
  [/^\/games$/, "full", "too-many-unfinished"],
  [/^\/daily$/, "changed", "new-day"],
  [/^\/duel$/, "withdrawn", "invitation-withdrawn"],
  [/^\/classes$/, "deleted", "class-deleted"],
  [/^\/classes$/, "left", "class-left"],
  [/^\/classes\/\d+$/, "removed", "pupil-removed"],
];

/** Reads which notice an address asks for, if any. */
export function noticeIn(path: string, query: URLSearchParams): NoticeName | null {
  const asked = query.get("notice");
  if (asked && Object.hasOwn(NOTICES, asked)) return asked as NoticeName;
  for (const [page, flag, notice] of RELEASED_FLAGS) {
    if (page.test(path) && query.has(flag)) return notice;
  }
  return null;
}
