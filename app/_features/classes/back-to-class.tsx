import type { ReactNode } from "react";
import { BackArrow } from "@/app/_ui/back-arrow";
import { Link } from "@/app/_ui/link";
import { readClassName } from "@/lib/server/classes/classes";
import type { ClassRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { PART_PATHS, type Part } from "./parts";

/** The link from a subpage back to a part of the class's page, labelled with the class's name. */
export async function BackToClass({
  rights,
  part = "now",
}: {
  rights: ClassRights;
  part?: Part;
}): Promise<ReactNode> {
  const name = await readClassName(context().db, rights);
  return (
    <Link
      href={`/classes/${rights.classId}${PART_PATHS[part]}`}
      className="link inline-block py-2 wrap-anywhere"
    >
      <BackArrow />
      <bdi translate="no">{name}</bdi>
    </Link>
  );
}
