/** The delay of the slow phone's network. */
export const LATENCY_MS: number = 300;

/** How many times slower the slow phone's processor is than this machine's. */
export const CPU_SLOWDOWN: number = 4;

/**
 * Playwright's own checks run on the page's slowed thread. The benchmark waits this long before and
 * after what it times, so that none of them is counted.
 */
export const QUIET_MS: number = 800;
