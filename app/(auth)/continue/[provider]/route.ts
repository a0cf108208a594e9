import type { NextRequest } from "next/server";
import { safeDestination } from "@/lib/accounts/destination";
import { enabledProviders } from "@/lib/server/auth/providers";
import { isForeign, originOf } from "@/lib/server/auth/request";
import { beginProviderSignIn } from "@/lib/server/auth/sign-in";
import { context } from "@/lib/server/context";

/**
 * Sends the browser to GitHub or Google. This is not an action, because Next calls those one at a
 * time, and a provider that hung would hold up the password form.
 */
export async function POST(
  request: NextRequest,
  { params }: { params: Promise<{ provider: string }> },
): Promise<Response> {
  const wanted = (await params).provider;
  const provider = enabledProviders(context().settings).find((id) => id === wanted);
  if (!provider) return new Response(null, { status: 404 });
  const next = safeDestination(request.nextUrl.searchParams.get("next"));
  const page = isForeign(request.headers)
    ? `${originOf(request.headers)}/sign-in`
    : await beginProviderSignIn(provider, next);
  return new Response(null, { status: 303, headers: { Location: page } });
}
