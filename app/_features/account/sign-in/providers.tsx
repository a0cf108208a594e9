import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/notice";
import { explain } from "@/app/_ui/words/explain";
import { parseId, type Query } from "@/lib/query";
import { refuse } from "@/lib/refusal";
import { enabledProviders } from "@/lib/server/auth/providers";
import { context } from "@/lib/server/context";
import { ProviderButton } from "../provider-button";

const SIGN_IN_REFUSALS = ["signed-out", "too-many", "unavailable", "wrong-sign-in"] as const;

/** A button for each provider that is set up. */
export function ProviderButtons({ next, note }: { next: string; note?: ReactNode }): ReactNode {
  const t = useTranslations();
  const providers = enabledProviders(context().settings);
  if (providers.length === 0) return null;
  return (
    <div className="grid grid-cols-1 gap-3">
      {providers.map((provider) => (
        <ProviderButton key={provider} provider={provider} next={next} />
      ))}
      {note && <p className="text-sm text-muted">{note}</p>}
      <p className="eyebrow pt-2 text-center">{t("account.providers.divider")}</p>
    </div>
  );
}

/** Says why the visitor was sent here, if there is a reason. */
export function SignInProblem({ query: { error, code, wait } }: { query: Query }): ReactNode {
  const t = useTranslations();
  if (!error) return null;
  // next-auth puts a refused password's reason in `code`, and everything else in `error`.
  const name = SIGN_IN_REFUSALS.find((known) => known === (code ?? error));
  return (
    <Notice>
      {name
        ? explain(t, refuse(name, { waitSeconds: parseId(wait) }))
        : t("account.providers.failed")}
    </Notice>
  );
}
