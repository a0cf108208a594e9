import type { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { isProvedPage, PROVED_PAGE } from "../../account/proof";
import { MAX_BODY_BYTES, TOO_LARGE } from "../../request-size.mjs";
import { authConfig } from "./config";
import type { ProviderId } from "./providers";
import { originOf, wantedDestination } from "./request";

const { handlers, signIn } = NextAuth(authConfig);

/** Begins a provider's flow, and gives the address to send the browser to. */
export function beginProviderSignIn(provider: ProviderId, next: string): Promise<string> {
  return signIn(provider, { redirect: false, redirectTo: next });
}

/**
 * Like {@link beginProviderSignIn}, to re-authenticate a player who is signed in. `formId` names
 * the form that is waiting. Neither provider can be made to ask for a password again.
 */
export function beginProviderProof(provider: ProviderId, formId: string): Promise<string> {
  const redirectTo = `${PROVED_PAGE}?${new URLSearchParams({ form: formId })}`;
  return signIn(provider, { redirect: false, redirectTo }, { prompt: "select_account" });
}

/** Serves next-auth's own endpoints. */
export async function handleAuthRequest(request: NextRequest): Promise<Response> {
  const body = request.body ? await readBody(request.body) : undefined;
  if (body === null) return new Response(TOO_LARGE, { status: 413 });
  const handler = request.method === "POST" ? handlers.POST : handlers.GET;
  const response = await handler(atPublicOrigin(request, body));
  return keepDestination(request, response);
}

/**
 * Copies a request, giving it the origin that the browser used. Next reports the address that it
 * listens on, and next-auth would redirect the browser there.
 */
function atPublicOrigin(request: NextRequest, body: string | undefined): NextRequest {
  const { pathname, search } = request.nextUrl;
  const url = new URL(pathname + search, originOf(request.headers));
  // This is a plain Request, because a NextRequest would turn 127.0.0.1 into localhost.
  const copy = new Request(url, { method: request.method, headers: request.headers, body });
  return Object.assign(copy, { nextUrl: url }) as NextRequest;
}

/**
 * After a failed sign-in, next-auth redirects to the sign-in page and forgets where the visitor was
 * going. This adds that destination to the redirect. A failed re-authentication goes to
 * `PROVED_PAGE` instead, which reports the failure.
 */
function keepDestination(request: NextRequest, response: Response): Response {
  const location = response.headers.get("Location");
  if (!location?.includes("/sign-in?error=")) return response;
  const next = wantedDestination(request.cookies, request.headers);
  const signInAgain = `${location}&${new URLSearchParams({ next })}`;
  const headers = new Headers(response.headers);
  headers.set("Location", isProvedPage(next) ? next : signInAgain);
  return new Response(null, { status: response.status, headers });
}

/** Reads a request's body, or gives null as soon as it is too large. */
async function readBody(stream: ReadableStream<Uint8Array>): Promise<string | null> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_BODY_BYTES) return null;
    chunks.push(next.value);
  }
  return Buffer.concat(chunks).toString();
}
