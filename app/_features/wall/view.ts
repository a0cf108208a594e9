import type { ReactNode } from "react";
import type { Wall } from "@/lib/wall/wall";

/** What a view of the wall is given. `controls` go along its foot, beside its own. */
export type ViewProps = {
  wall: Wall;
  onChange: (wall: Wall) => void;
  corner: ReactNode;
  controls: ReactNode;
};
