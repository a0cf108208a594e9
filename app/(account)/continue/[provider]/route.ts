import type { NextRequest } from "next/server";
import { safeDestination } from "@/lib/account/destination";
import { enabledProviders, type ProviderId } from "@/lib/server/auth/providers";
import { isForeign, originOf } from "@/lib/server/auth/request";
import { beginProviderProof, beginProviderSignIn } from "@/lib/server/auth/sign-in";
import { context } from "@/lib/server/context";

/** The provider's id in the address. */
type Props = { params: Promise<{ provider: string }> };

const MAX_FORM_ID: number = 100;

/**
 * Sends the browser to GitHub or Google. This is not an action, because Next calls those one at a
 * time, and a provider that hung would hold up the password form.
 */
export async function POST(request: NextRequest, props: Props): Promise<Response> {
  const provider = await providerIn(props);
  if (!provider) return new Response(null, { status: 404 });
  const next = safeDestination(request.nextUrl.searchParams.get("next"));
  const page = isForeign(request.headers)
    ? `${originOf(request.headers)}/sign-in`
    : await beginProviderSignIn(provider, next);
  return new Response(null, { status: 303, headers: { Location: page } });
}

/**
 * Sends a signed-in player to the provider to prove who they are. It can't sign anyone in, so it is
 * safe as a GET.
 */
export async function GET(request: NextRequest, props: Props): Promise<Response> {
  const provider = await providerIn(props);
  const formId = request.nextUrl.searchParams.get("form");
  if (!provider || !formId || formId.length > MAX_FORM_ID) {
    return new Response(null, { status: 404 });
  }
  const page = await beginProviderProof(provider, formId);
  return new Response(null, { status: 303, headers: { Location: page } });
}

/** Gives the provider that the address names, if it is set up. */
async function providerIn({ params }: Props): Promise<ProviderId | undefined> {
  const { provider } = await params;
  return enabledProviders(context().settings).find((id) => id === provider);
}
