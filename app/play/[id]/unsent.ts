import type { TurnRequest } from "@/lib/ranking/turn";

/** Reloads the page, carrying a turn across to be sent again. It can still count only once. */
export function reloadWith(request: TurnRequest): void {
  try {
    sessionStorage.setItem(`unsent:${request.id}`, JSON.stringify(request));
  } finally {
    location.reload();
  }
}

/** Takes the turn that a reload carried across, if any. */
export function takeUnsent(id: number): TurnRequest | null {
  try {
    const saved = sessionStorage.getItem(`unsent:${id}`);
    sessionStorage.removeItem(`unsent:${id}`);
    return saved === null ? null : JSON.parse(saved);
  } catch {
    return null; // The browser blocks storage, so nothing was carried.
  }
}
