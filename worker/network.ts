/** How long a request may take before the network is doubted, and how long the check then has. */
type Patience = { requestMs: number; checkMs: number };

/** What the last check found. A slow network answered it, but too late. */
type Finding = "usual" | "absent" | "slow";

const PATIENCE: Record<Finding, Patience> = {
  usual: { requestMs: 2500, checkMs: 2500 },
  absent: { requestMs: 700, checkMs: 700 },
  slow: { requestMs: 2500, checkMs: 10_000 },
};

const FINDING_HOLDS_MS: number = 60_000;

// What a proxy answers while the server behind it is away.
const GATEWAY_FAULTS: number[] = [502, 503, 504];

let last: { finding: Finding; at: number } = { finding: "usual", at: 0 };

/** Waits for an answer, and gives null if the network fails or hangs. A server that is only slow is waited for. */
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

/** Checks the server now and then while a request is open, and resolves once a check goes unanswered. */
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

/** Notes that the network is absent, and then that it is only slow if the check is answered after all. */
async function noteAbsence(check: Promise<boolean>): Promise<void> {
  note("absent");
  if (await check) note("slow");
}

/** Says whether the server answers a request that needs no database. */
async function isInReach(): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE.slow.checkMs);
  const answer = await fetch("/api/ping", { signal }).catch(() => null);
  return answer?.ok ?? false;
}

/** Remembers what was found. */
function note(finding: Finding): void {
  last = { finding, at: Date.now() };
}

/** Gives what was last found, unless that was long ago. */
function currentFinding(): Finding {
  return Date.now() - last.at < FINDING_HOLDS_MS ? last.finding : "usual";
}

/** Resolves after a time. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
