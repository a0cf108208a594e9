import type { Reply } from "@/lib/refusal";

/** Asks for a guest's cookie. A browser that is signed in keeps the one it has. */
export async function askForGuest(): Promise<Reply> {
  const signal = AbortSignal.timeout(30_000);
  const answer = await fetch("/join/guest", { method: "POST", signal });
  return answer.json();
}
