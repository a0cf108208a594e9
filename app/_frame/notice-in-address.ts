import type { NoticeName } from "@/app/_words/notices";

/** A notice that a redirect may bring, the page it goes to, and any flag that version 0.2 used for it. */
type Redirected = { notice: NoticeName; page: RegExp; flag?: string };

const REDIRECTED: Redirected[] = [
  { notice: "account-deleted", page: /^\/$/, flag: "deleted" },
  { notice: "account-recovered", page: /^\/account$/, flag: "recovered" },
  { notice: "player-renamed", page: /^\/admin$/, flag: "renamed" },
  { notice: "player-hidden", page: /^\/admin$/, flag: "hidden" },
  { notice: "player-shown", page: /^\/admin$/, flag: "shown" },
  { notice: "player-removed", page: /^\/admin$/, flag: "removed" },
  { notice: "too-many-unfinished", page: /^\/games$/, flag: "full" },
  { notice: "new-day", page: /^\/daily$/, flag: "changed" },
  { notice: "invitation-withdrawn", page: /^\/duel$/, flag: "withdrawn" },
  { notice: "class-deleted", page: /^\/classes$/, flag: "deleted" },
  { notice: "class-left", page: /^\/classes$/, flag: "left" },
  { notice: "pupil-removed", page: /^\/classes\/\d+$/, flag: "removed" },
  { notice: "pupils-added", page: /^\/classes\/\d+$/ },
  { notice: "class-kept", page: /^\/classes\/\d+$/ },
  { notice: "task-set", page: /^\/classes\/\d+$/ },
  { notice: "task-deleted", page: /^\/classes\/\d+$/ },
  { notice: "teaching-left", page: /^\/classes$/ },
  { notice: "signed-out-here-only", page: /^\/sign-in$/ },
  { notice: "pupil-signed-out", page: /^\/join$/ },
];

/** Reads which notice an address asks for. One that doesn't belong to its page is ignored. */
export function noticeIn(path: string, query: URLSearchParams): NoticeName | null {
  const found = REDIRECTED.find(
    ({ notice, page, flag }) =>
      page.test(path) && (query.get("notice") === notice || (flag && query.has(flag))),
  );
  return found?.notice ?? null;
}
