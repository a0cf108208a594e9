import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { casualRandom } from "@/lib/game/random";
import { WALL_PATH } from "@/lib/wall/link";
import { WallScreen } from "./wall";

/** Draws a seed for the wall's random starts. */
export function drawSeed(): number {
  return casualRandom(2 ** 31);
}

/** The wall for anyone, which leads back to the lessons, or to the one that opened it. */
export function PublicWall({ seed, lesson }: { seed: number; lesson?: number }): ReactNode {
  const t = useTranslations();
  const exit = (
    <Link
      href={lesson ? `/teach?devices=none#lesson-${lesson}` : "/teach"}
      className="button small"
    >
      {t("wall.exit")}
    </Link>
  );
  return <WallScreen path={WALL_PATH} seed={seed} exit={exit} />;
}
