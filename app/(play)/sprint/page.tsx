import type { ReactNode } from "react";
import { Sprint } from "@/app/_features/sprint/sprint";
import { withMessages } from "@/app/_shell/language/with-messages";
import { listed, type PageMetadata } from "@/app/_shell/metadata";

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
