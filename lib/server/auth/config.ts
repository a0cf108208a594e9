import { cookies, headers } from "next/headers";
import { CredentialsSignin, type Account, type NextAuthConfig, type User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { isProvedPage } from "../../account/proof";
import { isRefusal, refuse, type Refusal, type Reply } from "../../refusal";
import { proveByProvider } from "../account/proof";
import type { Session } from "../account/session";
import { checkPassword, enterWithProvider, type Identity } from "../account/sign-in";
import { findViewer } from "../account/viewer";
import { context } from "../context";
import { logFault, unavailable } from "../errors";
import { findCookie } from "./cookie";
import { readDeviceTokens } from "./device-cookie";
import { outsideProviders } from "./providers";
import { addressOf, wantedDestination } from "./request";
import { endSession, handOverBrowser, readSession } from "./session";
import { claimsOf, COOKIE_SECONDS, parseClaims, withSignInId } from "./token";

declare module "next-auth" {
  /** Someone who is signing in. `session` is set once we know which player they are. */
  interface User {
    session?: Session;
  }
}

/** Carries a refusal out through next-auth, which only knows exceptions. */
class SignInRefused extends CredentialsSignin {
  /** Makes the refusal's name the `code` that next-auth reports. */
  constructor({ refusal }: Refusal) {
    super();
    this.code = refusal;
  }
}

/** Builds next-auth's configuration. Its cookie holds a session and nothing else. */
export async function authConfig(): Promise<NextAuthConfig> {
  const { settings } = context();
  const cookie = await findCookie();
  return {
    secret: settings.secret,
    trustHost: true,
    basePath: "/api/auth", // Otherwise a path in AUTH_URL would replace it.
    cookies: { sessionToken: { name: cookie.name } },
    session: { strategy: "jwt", maxAge: COOKIE_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [Credentials({ authorize }), ...outsideProviders(settings)],
    logger: { error: logAuthError, warn: logAuthWarning },
    events: { signOut: async () => endSession(await readSession()) },
    callbacks: {
      signIn: ({ user, account }) => {
        if (!account) throw new Error("next-auth gave no account for a sign-in.");
        if (account.type === "credentials") return true; // `authorize` has already checked it.
        return admit(user, account);
      },
      // Nothing here may touch the database: next-auth answers an exception by signing out.
      jwt: ({ token, user }) => (user?.session ? claimsOf(user.session) : withSignInId(token)),
      session: async ({ session: { expires }, token }) => {
        const user = await describeUser(parseClaims(token));
        return { expires, user };
      },
    },
  };
}

/** Checks a name and password that were posted to next-auth's own endpoint. */
async function authorize(
  { name, password }: Record<string, unknown>,
  request: Request,
): Promise<User> {
  if (typeof name !== "string" || typeof password !== "string") {
    throw new SignInRefused(refuse("bad-request"));
  }
  const address = addressOf(request.headers);
  const deviceTokens = await readDeviceTokens();
  const session = await checkPassword(context(), { name, password, address, deviceTokens })
    .then(handOver)
    .catch(unavailable);
  if (isRefusal(session)) throw new SignInRefused(session);
  return { session };
}

/**
 * Finds or creates the player for a provider's user, and leaves the session on `user` for the `jwt`
 * callback. To refuse, it returns the address of a page, which next-auth redirects to.
 */
async function admit(user: User, account: Account): Promise<true | string> {
  const session = await sessionFor({
    provider: account.provider,
    providerId: account.providerAccountId,
    name: user.name ?? "",
    address: addressOf(await headers()),
    current: await readSession(),
  })
    .then(handOver)
    .catch(unavailable);
  if (isRefusal(session)) {
    return `/sign-in?error=${session.refusal}&wait=${session.waitSeconds ?? 0}`;
  }
  user.session = session;
  return true;
}

/**
 * Signs a provider's user in or, if the flow was a re-authentication, checks that they are the
 * player who is already signed in.
 */
async function sessionFor(identity: Identity): Promise<Reply<Session>> {
  const destination = wantedDestination(await cookies(), await headers());
  if (!isProvedPage(destination)) return enterWithProvider(context(), identity);
  return proveByProvider(context(), identity.current ?? null, identity);
}

/** Calls `handOverBrowser` before next-auth writes its cookie, unless the sign-in was refused. */
async function handOver(session: Reply<Session>): Promise<Reply<Session>> {
  if (!isRefusal(session)) await handOverBrowser(session);
  return session;
}

/** Gives next-auth's session endpoint the player's current name, if the session holds. */
async function describeUser(session: Session | null): Promise<User | undefined> {
  if (!session) return undefined;
  // If the database can't be reached, the cookie's name is used, so that nobody is signed out.
  const player = await findViewer(context(), session).catch(() => session);
  return player ? { name: player.name } : undefined;
}

/** Logs next-auth's errors, except a refused sign-in, which is no fault. */
function logAuthError(error: Error): void {
  if (!(error instanceof SignInRefused)) logFault(error);
}

/** Logs next-auth's warnings, except those about `basePath`, which is set on purpose. */
function logAuthWarning(code: string): void {
  if (!code.includes("basepath")) console.warn(code);
}
