import type { ReactNode } from "react";
import { PracticeReview } from "@/app/_features/practice/review";
import { withMessages } from "@/app/_shell/language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("common.review");

export default withMessages(PracticeReviewPage, ["presets", "setup"]);

/** The review of the practice game that the link holds. */
async function PracticeReviewPage(props: QueryProps): Promise<ReactNode> {
  return <PracticeReview query={await readQuery(props)} />;
}
