import type { ReactNode } from "react";
import { drawSeed, PublicWall } from "@/app/_features/wall/public-wall";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { parseId, readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = listed("/board", "wall.title", "wall.description");

/** A game or a grid for a classroom's wall, with no account. */
export default async function BoardPage(props: QueryProps): Promise<ReactNode> {
  const { lesson } = await readQuery(props);
  return <PublicWall seed={drawSeed()} lesson={parseId(lesson)} />;
}
