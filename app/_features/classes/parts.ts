/** A part of a teacher's page for a class. */
export type Part = "now" | "pupils" | "settings";

/** Each part's address, after the class's. */
export const PART_PATHS: Record<Part, string> = {
  now: "",
  pupils: "/pupils",
  settings: "/settings",
};
