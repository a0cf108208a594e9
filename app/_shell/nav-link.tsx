"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { announceOwnLink } from "@/app/_ui/browser/own-link";
import { Link } from "@/app/_ui/link";

/** A link in the header, marked when it is the current page. */
export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const isCurrent = usePathname() === href;
  return (
    <Link
      href={href}
      aria-current={isCurrent ? "page" : undefined}
      onNavigate={isCurrent ? announceOwnLink : undefined}
      className="nav-link"
    >
      {children}
    </Link>
  );
}
