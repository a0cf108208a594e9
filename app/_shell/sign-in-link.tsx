"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { leadingTo } from "@/lib/account/destination";

/** A link's attributes, and the page that it opens if that is not the sign-in page. */
type Props = ComponentProps<"a"> & { page?: string };

/** The pages for signing in, signing up and recovering an account. */
const ENTRY_PAGES: RegExp = /^\/(sign-|recover)/;

/** A link to sign in or sign up, after which the player is brought back to where they were. */
export function SignInLink({ page = "/sign-in", ...props }: Props): ReactNode {
  const path = usePathname();
  const query = useSearchParams();
  const search = query.toString();
  const here = search ? `${path}?${search}` : path;
  // Don't return to a sign-in, sign-up or recovery page: pass on its own `next` instead.
  const passedOn = query.get("next") ?? "/";
  const next = ENTRY_PAGES.test(path) ? passedOn : here;
  return <Link {...props} href={leadingTo(page, next)} />;
}
