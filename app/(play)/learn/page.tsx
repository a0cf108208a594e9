import type { ReactNode } from "react";
import { LearnView } from "@/app/_features/learn/view";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";
import { isRuleSecret } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = listed(
  "/learn",
  "shell.places.learn",
  "learn.page.description",
);

/** The page on which a player works out the winning and losing numbers for the rules in the URL. */
export default async function LearnPage(props: QueryProps): Promise<ReactNode> {
  return <LearnView query={await readQuery(props)} isRuleSecret={await isRuleSecret()} />;
}
