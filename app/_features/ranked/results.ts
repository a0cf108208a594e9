import type { Mode } from "@/lib/modes/ranked-game";
import { classic } from "./classic";
import { daily } from "./daily";
import { ladder } from "./ladder";
import { task } from "./task";
import type { ModeResult } from "./view";

/** How each ranked mode shows a result. */
export const RESULTS: Record<Mode, ModeResult> = { classic, ladder, daily, task };
