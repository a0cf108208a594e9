import type { ReactNode } from "react";
import { refuse } from "@/lib/refusal";
import { enabledProviders, type ProviderId } from "@/lib/server/auth/providers";
import { context } from "@/lib/server/context";
import { explain } from "@/app/_words/explain";
import { Form } from "../_components/form";
import { Notice } from "../_components/notice";
import { parseId, type Query } from "../_components/query";
import { continueWith } from "./actions";

const LABELS: Record<ProviderId, string> = {
  github: "Continue with GitHub",
  google: "Continue with Google",
};

/** A button for each provider that is set up. */
export function ProviderButtons({ next }: { next: string }): ReactNode {
  const providers = enabledProviders(context().settings);
  if (providers.length === 0) return null;
  return (
    <div className="grid grid-cols-1 gap-3">
      {providers.map((provider) => (
        <Form
          key={provider}
          action={continueWith}
          submit={LABELS[provider]}
          buttonClass="button"
          hidden={{ provider, next }}
        />
      ))}
      <p className="eyebrow pt-2 text-center">or</p>
    </div>
  );
}

/** Says why next-auth sent the visitor back, if it did. */
export function SignInProblem({ query: { error, code, wait } }: { query: Query }): ReactNode {
  if (!error) return null;
  const name = (["too-many", "unavailable", "wrong-sign-in"] as const).find(
    (known) => known === (code ?? error),
  );
  return (
    <Notice>
      {name
        ? explain(refuse(name, { waitSeconds: parseId(wait) }))
        : "Signing in was cancelled or didn't finish. Try again, or use a password."}
    </Notice>
  );
}
