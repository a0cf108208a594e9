/** What a live page says while it may be out of date. */
export const POLL_TROUBLE = {
  lost: "No connection to the server, so this page may be out of date. It will catch up by itself.",
  paused:
    "Nothing has happened for a while, so this page has stopped checking. Touch it to carry on.",
} as const;
