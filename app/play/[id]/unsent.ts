import { withStorage } from "@/app/_browser/storage";
import type { TurnRequest } from "@/lib/game/turn";

/** Reloads the page, carrying a turn across to be sent again. It can still count only once. */
export function reloadWith(request: TurnRequest): void {
  withStorage((storage) => storage.setItem(`unsent:${request.id}`, JSON.stringify(request)));
  location.reload();
}

/** Takes the turn that a reload carried across, if any. */
export function takeUnsent(id: number): TurnRequest | null {
  const saved = withStorage((storage) => storage.getItem(`unsent:${id}`));
  withStorage((storage) => storage.removeItem(`unsent:${id}`));
  return saved === null ? null : JSON.parse(saved);
}
