import type { ReactNode } from "react";
import { titled, type PageMetadata } from "@/app/_frame/metadata";
import { withMessages } from "@/app/_language/with-messages";
import { PracticeReview } from "@/app/_practice/review";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("common.review");

export default withMessages(PracticeReviewPage, ["presets", "setup"]);

/** The review of the practice game that the link holds. */
async function PracticeReviewPage(props: QueryProps): Promise<ReactNode> {
  return <PracticeReview query={await readQuery(props)} />;
}
