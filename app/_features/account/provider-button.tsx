import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { leadingTo } from "@/lib/account/destination";
import { providerName } from "@/lib/account/provider-name";

/** The button that signs in at a provider, and then leads to `next`. */
export function ProviderButton({ provider, next }: { provider: string; next: string }): ReactNode {
  const t = useTranslations();
  return (
    <form method="post" action={leadingTo(`/continue/${provider}`, next)} className="grid">
      <button className="button">
        {t("account.providers.continueWith", { provider: providerName(provider) })}
      </button>
    </form>
  );
}
