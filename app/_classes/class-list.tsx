import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { TitledList } from "@/app/_ui/titled-list";
import type { OwnClass } from "@/lib/server/classes/classes";

/** The classes that a player teaches or is in. */
export function ClassList({ classes }: { classes: OwnClass[] }): ReactNode {
  return (
    <TitledList title="Your classes">
      {classes.map(({ id, name, teaches, unused, pupilName }) => (
        <li key={id} className="relative py-3">
          <Link
            href={`/classes/${id}`}
            className="link text-lg wrap-anywhere after:absolute after:inset-0"
          >
            <bdi translate="no">{name}</bdi>
          </Link>
          <p className="text-sm text-muted">
            {teaches && "You teach it"}
            {!teaches && pupilName && (
              <>
                You are in as <Name>{pupilName}</Name>
              </>
            )}
          </p>
          {unused && (
            <p className="text-sm font-semibold text-opponent">
              Nobody has used it for a year. Open it to delete it or keep it.
            </p>
          )}
        </li>
      ))}
    </TitledList>
  );
}
