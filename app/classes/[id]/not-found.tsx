import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

/** Shown for a class, or a page of one, that isn't there or isn't the visitor's. */
export default function ClassNotFound(): ReactNode {
  return (
    <DeadEnd
      figure="404"
      title="Not in your classes"
      text="It may have been deleted, or you may have been removed from the class."
    >
      <Link href="/classes" className="button primary">
        Go to your classes
      </Link>
    </DeadEnd>
  );
}
