/** This build's unique id, on the server and in the browser. Undefined in development. */
export const BUILD_ID: string | undefined = process.env.MARK_BUILD_ID;

/** The response header that gives a listening page the server's build id. */
export const BUILD_HEADER: string = "X-Mark-Build";
