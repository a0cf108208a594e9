import type { NoticeName } from "@/app/_ui/words/notices";

/** A notice that a redirect may bring, and the page that it goes to. */
type Redirected = { notice: NoticeName; page: RegExp };

const REDIRECTED: Redirected[] = [
  { notice: "account-deleted", page: /^\/$/ },
  { notice: "account-recovered", page: /^\/account$/ },
  { notice: "player-renamed", page: /^\/admin$/ },
  { notice: "player-hidden", page: /^\/admin$/ },
  { notice: "player-shown", page: /^\/admin$/ },
  { notice: "player-removed", page: /^\/admin$/ },
  { notice: "too-many-unfinished", page: /^\/games$/ },
  { notice: "new-day", page: /^\/daily$/ },
  { notice: "invitation-withdrawn", page: /^\/duel$/ },
  { notice: "class-deleted", page: /^\/classes$/ },
  { notice: "class-left", page: /^\/classes$/ },
  { notice: "pupil-removed", page: /^\/classes\/\d+$/ },
  { notice: "pupils-added", page: /^\/classes\/\d+$/ },
  { notice: "pupils-added-joining-closed", page: /^\/classes\/\d+$/ },
  { notice: "class-kept", page: /^\/classes\/\d+$/ },
  { notice: "task-set", page: /^\/classes\/\d+$/ },
  { notice: "task-deleted", page: /^\/classes\/\d+$/ },
  { notice: "teaching-left", page: /^\/classes$/ },
  { notice: "signed-out-here-only", page: /^\/sign-in$/ },
  { notice: "pupil-signed-out", page: /^\/join$/ },
];

/**
 * Reads the notice named in a URL's `?notice=`. It is ignored unless it is listed for that path.
 */
export function noticeIn(path: string, query: URLSearchParams): NoticeName | null {
  const found = REDIRECTED.find(
    ({ notice, page }) => page.test(path) && query.get("notice") === notice,
  );
  return found?.notice ?? null;
}
