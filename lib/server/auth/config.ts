import { headers } from "next/headers";
import { CredentialsSignin, type Account, type NextAuthConfig, type User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { isRefusal, refuse, type Refusal, type Reply } from "../../refusal";
import { GUEST_KEPT_MS } from "../accounts/guests";
import type { Session } from "../accounts/session";
import { checkPassword, enterWithProvider } from "../accounts/sign-in";
import { findViewer } from "../accounts/viewer";
import { context } from "../context";
import { settleGuestDuels } from "../duels/seats";
import { logFault, unavailable } from "../errors";
import { findCookie } from "./cookie";
import { outsideProviders } from "./providers";
import { addressOf } from "./request";
import { claimsOf, parseClaims } from "./token";

declare module "next-auth" {
  /** Someone who is signing in. `session` is set once we know which player they are. */
  interface User {
    session?: Session;
  }
}

// The cookie is a guest's only way in, so it lasts as long as an idle guest is kept.
const COOKIE_SECONDS: number = GUEST_KEPT_MS / 1000;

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
    callbacks: {
      signIn: ({ user, account }) => {
        if (!account) throw new Error("next-auth gave no account for a sign-in.");
        if (account.type === "credentials") return true; // `authorize` has already checked it.
        return admit(user, account);
      },
      // Nothing here may touch the database: next-auth answers an exception by signing out.
      jwt: ({ token, user }) => (user?.session ? claimsOf(user.session) : token),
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
  const session = await checkPassword(context(), { name, password, address })
    .then(replaceGuest)
    .catch(unavailable);
  if (isRefusal(session)) throw new SignInRefused(session);
  return { session };
}

/**
 * Finds or creates the player for a provider's user, and leaves the session on `user` for the `jwt`
 * callback. To refuse, it returns the address of a page, which next-auth redirects to.
 */
async function admit(user: User, account: Account): Promise<true | string> {
  const address = addressOf(await headers());
  const cookie = await findCookie();
  const session = await enterWithProvider(context(), {
    provider: account.provider,
    providerId: account.providerAccountId,
    name: user.name ?? "",
    address,
    current: cookie.session,
  })
    .then(replaceGuest)
    .catch(unavailable);
  if (isRefusal(session)) {
    return `/sign-in?error=${session.refusal}&wait=${session.waitSeconds ?? 0}`;
  }
  user.session = { ...session, vouchedAt: context().now().getTime() / 1000 };
  return true;
}

/** Settles the duels of this browser's guest, if next-auth is about to replace their cookie. */
async function replaceGuest(session: Reply<Session>): Promise<Reply<Session>> {
  if (isRefusal(session)) return session;
  const cookie = await findCookie();
  await settleGuestDuels(context().db, cookie.session, session);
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
