// Plain JavaScript, so that next.config.mjs can import it too.

/** The most that the body of any request may hold. */
export const MAX_BODY_BYTES = 64 * 1024;

/** The error message for a body over that size. */
export const TOO_LARGE = `The request is over ${MAX_BODY_BYTES / 1024} KB.`;
