import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { nameTag } from "@/app/_ui/tags";
import { TitledList } from "@/app/_ui/titled-list";
import type { OwnClass } from "@/lib/server/classes/classes";

/** The classes that a player teaches or is in. */
export function ClassList({ classes }: { classes: OwnClass[] }): ReactNode {
  const t = useTranslations();
  return (
    <TitledList title={t("classes.list.title")}>
      {classes.map(({ id, name, teaches, unused, pupilName }) => (
        <li key={id} className="relative py-3">
          <Link
            href={`/classes/${id}`}
            className="link text-lg wrap-anywhere after:absolute after:inset-0"
          >
            <bdi translate="no">{name}</bdi>
          </Link>
          <p className="text-sm text-muted">
            {teaches && t("classes.list.asTeacher")}
            {!teaches && pupilName && t.rich("classes.list.asMember", { name: nameTag(pupilName) })}
          </p>
          {unused && (
            <p className="text-sm font-semibold text-opponent">{t("classes.list.unused")}</p>
          )}
        </li>
      ))}
    </TitledList>
  );
}
