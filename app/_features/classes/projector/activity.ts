import { ACTIVITY_NAMES, type ActivityName } from "@/lib/classes/activity-names";
import type { Screen } from "@/lib/server/classes/screen";
import type { WallParts } from "../activity-view";
import { wallPartsOf } from "../activity-views";

/** Something that the class is doing, or has just done, as the projector shows it. */
export type WallActivity = WallParts & { kind: ActivityName };

/** Lists what the projector can show of a class's activities, the latest begun first. */
export function activitiesOn(screen: Screen): WallActivity[] {
  const classroom = { id: screen.classroom.id, pupils: screen.names.length };
  const candidates = ACTIVITY_NAMES.flatMap((kind) => {
    const parts = wallPartsOf(kind, screen, classroom);
    return parts ? { ...parts, kind, name: `${kind}-${parts.name}` } : [];
  });
  return candidates.toSorted((a, b) => b.at - a.at);
}
