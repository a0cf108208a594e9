import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

export const metadata: Metadata = { title: "Not found" };

/** Shown for any page or game that isn't there, or isn't the visitor's. */
export default function NotFound(): ReactNode {
  return (
    <DeadEnd
      figure="404"
      title="Page not found"
      text="There is no page, and no game of yours, at this address."
    >
      <Link href="/" className="button primary">
        Go to the home page
      </Link>
    </DeadEnd>
  );
}
