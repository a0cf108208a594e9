import type { ClassView, Teaching } from "@/lib/server/classes/views";
import type { Order } from "./pupils/columns";
import type { JoinPage } from "./teaching";

/** A part of a teacher's page for a class. */
export type Part = "now" | "pupils" | "settings";

/** Each part's address, after the class's. */
export const PART_PATHS: Record<Part, string> = {
  now: "",
  pupils: "/pupils",
  settings: "/settings",
};

/** What each part is given. */
export type PartProps = { view: ClassView; teaching: Teaching; order: Order; join: JoinPage };
