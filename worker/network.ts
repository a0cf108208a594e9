/**
 * How long to wait for a request before pinging the server, and then how long to wait for the ping.
 */
type Patience = { requestMs: number; checkMs: number };

/** The result of the last ping. "slow" means that it was answered, but after its timeout. */
type Finding = "usual" | "absent" | "slow";

const PATIENCE: Record<Finding, Patience> = {
  usual: { requestMs: 2500, checkMs: 2500 },
  absent: { requestMs: 700, checkMs: 700 },
  slow: { requestMs: 2500, checkMs: 10_000 },
};

const FINDING_HOLDS_MS: number = 60_000;

// The statuses that a reverse proxy returns while the server behind it is down.
const GATEWAY_FAULTS: number[] = [502, 503, 504];

let last: { finding: Finding; at: number } = { finding: "usual", at: 0 };

/**
 * Waits for a response, and gives null if the network fails or hangs. A slow response is waited for
 * as long as the server answers pings.
 */
export async function unlessAbsent(answer: Promise<Response>): Promise<Response | null> {
  const patience = PATIENCE[currentFinding()];
  const settled = new AbortController();
  const hung = whenHung(patience, settled.signal);
  const response = await Promise.race([answer.catch(() => null), hung]);
  settled.abort();
  // Where other browsers reject a preloaded page that fails, Firefox gives an answer of this type.
  if (!response || response.type === "error") return null;
  if (GATEWAY_FAULTS.includes(response.status) && !(await isInReach())) return null;
  if (last.finding === "absent") note("usual");
  return response;
}

/**
 * Pings the server at intervals while a request is pending, and resolves if a ping goes unanswered.
 */
async function whenHung({ requestMs, checkMs }: Patience, settled: AbortSignal): Promise<null> {
  for (;;) {
    await pause(requestMs);
    if (settled.aborted) return null;
    const check = isInReach();
    const answered = await Promise.race([check, pause(checkMs)]);
    if (answered) continue;
    if (!settled.aborted) void noteAbsence(check);
    return null;
  }
}

/** Records the network as absent, and then as slow if the ping is answered late. */
async function noteAbsence(check: Promise<boolean>): Promise<void> {
  note("absent");
  if (await check) note("slow");
}

/** Pings the server, at a route that needs no database, and says whether it answered. */
async function isInReach(): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE.slow.checkMs);
  const answer = await fetch("/api/ping", { signal }).catch(() => null);
  return answer?.ok ?? false;
}

/** Records the network's state, with the time. */
function note(finding: Finding): void {
  last = { finding, at: Date.now() };
}

/** Gives the network's last recorded state, or "usual" if that is over a minute old. */
function currentFinding(): Finding {
  return Date.now() - last.at < FINDING_HOLDS_MS ? last.finding : "usual";
}

/** Resolves after a time. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
