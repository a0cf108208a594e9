import type { ReactNode } from "react";
import { listed, type PageMetadata } from "@/app/_frame/metadata";
import { withMessages } from "@/app/_language/with-messages";
import { Sprint } from "@/app/_sprint/sprint";

export const generateMetadata: PageMetadata = listed(
  "/sprint",
  "places.sprint",
  "descriptions.sprint",
);

export default withMessages(SprintPage, [
  "board",
  "guestOffer",
  "missed",
  "places",
  "rules",
  "sprint",
]);

/** A minute of numbers. All of it happens in the browser, between a deal and its scoring. */
function SprintPage(): ReactNode {
  return <Sprint />;
}
