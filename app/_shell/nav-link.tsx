"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";

/** A link in the header, marked when it is the current page. */
export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const current = usePathname() === href ? "page" : undefined;
  return (
    <Link href={href} aria-current={current} className="nav-link">
      {children}
    </Link>
  );
}
