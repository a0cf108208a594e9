/** How long a request may take before the network is doubted, and how long the check then has. */
const PATIENCE_MS: number = 2500;
/** For so long after it was found absent, the network is doubted sooner. */
const SUSPECT_MS: number = 60_000;
const SHORT_PATIENCE_MS: number = 700;

let absentAt: number = -Infinity;

/** Waits for an answer, and gives null if the network fails or hangs. A server that is only slow is waited for. */
export async function unlessAbsent(answer: Promise<Response>): Promise<Response | null> {
  const isSuspect = Date.now() - absentAt < SUSPECT_MS;
  const settled = new AbortController();
  const hung = whenHung(isSuspect ? SHORT_PATIENCE_MS : PATIENCE_MS, settled.signal);
  const response = await Promise.race([answer.catch(() => null), hung]);
  settled.abort();
  if (response) absentAt = -Infinity;
  return response;
}

/** Checks the server now and then while a request is open, and resolves once a check goes unanswered. */
async function whenHung(patienceMs: number, settled: AbortSignal): Promise<null> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, patienceMs));
    if (settled.aborted) return null;
    if (!(await isInReach(patienceMs))) break;
  }
  if (!settled.aborted) absentAt = Date.now();
  return null;
}

/** Says whether the server answers a request that needs no database. */
async function isInReach(patienceMs: number): Promise<boolean> {
  const signal = AbortSignal.timeout(patienceMs);
  return (await fetch("/api/ping", { signal }).catch(() => null)) !== null;
}
