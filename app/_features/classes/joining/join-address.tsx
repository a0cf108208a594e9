import { headers } from "next/headers";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { sharedOrigin } from "@/lib/server/auth/request";

/** Gives the address of the page for joining, as pupils can reach it. */
export async function joinAddress(): Promise<string> {
  return `${sharedOrigin(await headers())}/join`;
}

/** Warns a teacher who has opened the site by an address that no pupil can reach. */
export function LocalWarning({ address }: { address: string }): ReactNode {
  const t = useTranslations();
  if (!/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname)) return null;
  return (
    <p className="text-sm font-semibold text-danger">
      {t.rich("classes.address.localOnly", {
        code: (option) => (
          <code dir="ltr" className="whitespace-nowrap">
            {option}
          </code>
        ),
      })}
    </p>
  );
}
