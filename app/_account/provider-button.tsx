import type { ReactNode } from "react";
import { leadingTo } from "@/lib/accounts/destination";

const PROVIDERS: Record<string, string> = { github: "GitHub", google: "Google" };

/** The button that signs in at a provider, and then leads to `next`. */
export function ProviderButton({ provider, next }: { provider: string; next: string }): ReactNode {
  return (
    <form method="post" action={leadingTo(`/continue/${provider}`, next)} className="grid">
      <button className="button">Continue with {PROVIDERS[provider]}</button>
    </form>
  );
}
