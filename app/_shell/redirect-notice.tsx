"use client";

import { usePathname, useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Notice } from "@/app/_ui/notice";
import { describeNotice } from "@/app/_ui/words/notices";
import { noticeIn } from "./notice-in-address";

/** Shows, above any page, the notice that an action sent with its redirect. */
export function RedirectNotice(): ReactNode {
  const t = useTranslations();
  const query = useSearchParams();
  const notice = noticeIn(usePathname(), query);
  const { viewer } = use(VisitContext);
  if (!notice) return null;
  // Someone who signs in later and goes Back to this URL must not read that their account was
  // deleted.
  if (notice === "account-deleted" && viewer) return null;
  return (
    <div className="mx-auto max-w-lg pt-4">
      <Notice key={query.get("stamp")}>{describeNotice(t, notice)}</Notice>
    </div>
  );
}
