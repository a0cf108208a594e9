"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";

/**
 * A link with client-side navigation. It never prefetches, so that every page is read afresh and an
 * idle tab never wakes the database.
 */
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
