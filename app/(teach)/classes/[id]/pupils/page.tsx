import type { ReactNode } from "react";
import { renderPart } from "@/app/_features/classes/render-part";
import type { ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import type { QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("classes.parts.pupils");

/** A class's table, register, cards and scores, for its teacher. */
export default async function PupilsPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  return renderPart(props, "pupils");
}
