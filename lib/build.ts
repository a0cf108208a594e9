/** Tells this build from every other, on the server and in the browser. In development there is none. */
export const BUILD_ID: string | undefined = process.env.MARK_BUILD_ID;

/** The header in which the answer to a poll names the server's build. */
export const BUILD_HEADER: string = "X-Mark-Build";
