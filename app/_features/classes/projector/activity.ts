import { ACTIVITY_NAMES, type ActivityName } from "@/lib/classes/activity-names";
import type { Screen } from "@/lib/server/classes/screen";
import type { WallParts } from "../activity-view";
import { wallPartsOf } from "../activity-views";

/** Something that the class is doing, or has just done, as the projector shows it. */
export type WallActivity = WallParts & { kind: ActivityName };

/**
 * Picks the projector's activity: an open contest or tournament, or else whichever was set or ended
 * most recently.
 */
export function activityOn(screen: Screen): WallActivity | null {
  const classroom = { id: screen.classroom.id, pupils: screen.names.length };
  const candidates = ACTIVITY_NAMES.flatMap((kind) => {
    const parts = wallPartsOf(kind, screen, classroom);
    return parts ? { ...parts, kind, name: `${kind}-${parts.name}` } : [];
  });
  return candidates.toSorted((a, b) => b.at - a.at)[0] ?? null;
}
