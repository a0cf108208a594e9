import type { ReactNode } from "react";
import { PracticeReview } from "@/app/_features/practice/review";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("ui.actions.review");

/** The review of the practice game that the link holds. */
export default async function PracticeReviewPage(props: QueryProps): Promise<ReactNode> {
  return <PracticeReview query={await readQuery(props)} />;
}
