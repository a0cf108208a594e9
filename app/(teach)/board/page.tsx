import type { ReactNode } from "react";
import { drawSeed, PublicWall } from "@/app/_features/wall/public-wall";
import { listed, type PageMetadata } from "@/app/_shell/metadata";

export const generateMetadata: PageMetadata = listed("/board", "wall.title", "wall.description");

/** A game or a grid for a classroom's wall, with no account. */
export default function BoardPage(): ReactNode {
  return <PublicWall seed={drawSeed()} />;
}
