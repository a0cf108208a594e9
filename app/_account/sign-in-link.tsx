"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { leadingTo } from "@/lib/accounts/destination";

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
