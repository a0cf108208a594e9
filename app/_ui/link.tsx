"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** A link that changes the page in place. It never prefetches, which would wake the database. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <Pending />
    </NextLink>
  );
}

/** Marks a link whose page is loading, so that globals.css can show that it was pressed. */
function Pending(): ReactNode {
  const { pending } = useLinkStatus();
  return pending && <span data-pending />;
}
