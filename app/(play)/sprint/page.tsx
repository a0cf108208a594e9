import type { ReactNode } from "react";
import { Sprint } from "@/app/_features/sprint/sprint";
import { listed, type PageMetadata } from "@/app/_shell/metadata";

export const generateMetadata: PageMetadata = listed(
  "/sprint",
  "shell.places.sprint",
  "sprint.page.description",
);

/** A minute of numbers. All of it happens in the browser, between a deal and its scoring. */
export default function SprintPage(): ReactNode {
  return <Sprint />;
}
