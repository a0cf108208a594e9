import type { ReactNode } from "react";
import { Sprint } from "@/app/_features/sprint/sprint";
import { listed, type PageMetadata } from "@/app/_shell/metadata";

export const generateMetadata: PageMetadata = listed(
  "/sprint",
  "shell.places.sprint",
  "sprint.page.description",
);

/** The one-minute sprint. It runs in the browser, and calls the server only to deal and to score. */
export default function SprintPage(): ReactNode {
  return <Sprint />;
}
