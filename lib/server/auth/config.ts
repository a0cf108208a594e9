import { headers } from "next/headers";
import { CredentialsSignin, type Account, type NextAuthConfig, type User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { findPlayer } from "../accounts/players";
import type { Session } from "../accounts/session";
import { checkPassword, enterWithProvider } from "../accounts/sign-in";
import { context } from "../context";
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

// As long as an idle guest is kept, since the cookie is their only way in.
const COOKIE_SECONDS: number = 61 * 86_400;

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
  return {
    secret: settings.secret,
    trustHost: true,
    basePath: "/api/auth", // Otherwise a path in AUTH_URL would replace it.
    cookies: { sessionToken: { name: (await findCookie()).name } },
    session: { strategy: "jwt", maxAge: COOKIE_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [Credentials({ authorize }), ...outsideProviders(settings)],
    logger: {
      error: logAuthError,
      warn: (code) => code.includes("basepath") || console.warn(code),
    },
    callbacks: {
      signIn: ({ user, account }) => account?.type === "credentials" || admit(user, account!),
      // Nothing here may touch the database: next-auth answers an exception by signing out.
      jwt: ({ token, user }) => (user?.session ? claimsOf(user.session) : token),
      session: async ({ session: { expires }, token }) => ({
        expires,
        user: await describeUser(parseClaims(token)),
      }),
    },
  };
}

/** Checks a name and password that were posted to next-auth's own endpoint. */
async function authorize(
  { name, password }: Record<string, unknown>,
  request: Request,
): Promise<User> {
  const address = addressOf(request.headers);
  const session =
    typeof name === "string" && typeof password === "string"
      ? await checkPassword(context(), { name, password, address }).catch(unavailable)
      : refuse("bad-request");
  if (isRefusal(session)) throw new SignInRefused(session);
  return { session };
}

/** Finds or creates the player for a provider's user. A refusal becomes the page to go to. */
async function admit(user: User, account: Account): Promise<true | string> {
  const session = await enterWithProvider(context(), {
    provider: account.provider,
    providerId: account.providerAccountId,
    name: user.name ?? "",
    address: addressOf(await headers()),
    current: (await findCookie()).session,
  }).catch(unavailable);
  if (isRefusal(session)) {
    return `/sign-in?error=${session.refusal}&wait=${session.waitSeconds ?? 0}`;
  }
  user.session = { ...session, vouchedAt: context().now().getTime() / 1000 };
  return true;
}

/** Gives next-auth's session endpoint the player's current name, if the session holds. */
async function describeUser(session: Session | null): Promise<User | undefined> {
  const player = session && (await findPlayer(context().db, session).catch(() => session));
  return player ? { name: player.name } : undefined;
}

/** Logs next-auth's errors, except a refused sign-in, which is no fault. */
function logAuthError(error: Error): void {
  if (!(error instanceof SignInRefused)) logFault(error);
}
