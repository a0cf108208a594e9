import type { ReactNode } from "react";
import { LearnView } from "@/app/_features/learn/view";
import { withMessages } from "@/app/_shell/language/with-messages";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = listed(
  "/learn",
  "places.learn",
  "descriptions.learn",
);

export default withMessages(LearnPage, ["learn", "pattern", "rules"]);

/** Where a player works out the pattern of the rules in the link. */
async function LearnPage(props: QueryProps): Promise<ReactNode> {
  return <LearnView query={await readQuery(props)} />;
}
