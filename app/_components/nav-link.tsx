"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { leadingTo } from "@/lib/accounts/destination";
import { Link } from "./link";

/** A link in the header, marked when it is the current page. */
export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const current = usePathname() === href ? "page" : undefined;
  return (
    <Link href={href} aria-current={current} className="nav-link">
      {children}
    </Link>
  );
}

/** A link to sign in, or up, that leads back to this page, or to where this page was leading. */
export function SignInLink({
  page = "/sign-in",
  ...props
}: ComponentProps<"a"> & { page?: string }): ReactNode {
  const path = usePathname();
  const query = useSearchParams();
  const here = `${path}${query.toString() && "?"}${query}`;
  const next = /^\/(sign-|recover)/.test(path) ? (query.get("next") ?? "/") : here;
  return <Link {...props} href={leadingTo(page, next)} />;
}
