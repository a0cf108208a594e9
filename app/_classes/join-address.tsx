import { headers } from "next/headers";
import type { ReactNode } from "react";
import { sharedOrigin } from "@/lib/server/auth/request";

/** Gives the address of the page for joining, as pupils can reach it. */
export async function joinAddress(): Promise<string> {
  return `${sharedOrigin(await headers())}/join`;
}

/** Warns a teacher who has opened the site by an address that no pupil can reach. */
export function LocalWarning({ address }: { address: string }): ReactNode {
  if (!/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname)) return null;
  return (
    <p className="text-sm font-semibold text-danger">
      This address works on this computer alone. For a class, start the server with{" "}
      <code className="whitespace-nowrap">--host 0.0.0.0</code> and open the “Other devices” address
      that it prints.
    </p>
  );
}
