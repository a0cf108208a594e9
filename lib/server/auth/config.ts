import {
  CredentialsSignin,
  type Account,
  type NextAuthConfig,
  type Session,
  type User,
} from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { headers } from "next/headers";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { findPlayer, type Pass } from "../accounts/players";
import { checkPassword, enterWithProvider } from "../accounts/sign-in";
import { context } from "../context";
import { logFault, unavailable } from "../errors";
import { COOKIE_LIFE } from "./cookie";
import { outsideProviders } from "./providers";
import { addressOf } from "./request";

/** next-auth's user, once we know which player it is. */
type KnownUser = User & { pass?: Pass };

/** Carries a refusal out through next-auth, which only knows exceptions. */
export class SignInRefused extends CredentialsSignin {
  /** Wraps the refusal; its name becomes the `code` that next-auth's own endpoint reports. */
  constructor(readonly reason: Refusal) {
    super();
    this.code = reason.refusal;
  }
}

/** Builds next-auth's configuration. Its cookie holds a pass and nothing else. */
export function authConfig(): NextAuthConfig {
  const { settings } = context();
  return {
    secret: settings.secret,
    trustHost: true,
    session: { strategy: "jwt", maxAge: COOKIE_LIFE },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [Credentials({ authorize }), ...outsideProviders(settings)],
    logger: { error: logAuthError },
    callbacks: {
      signIn: ({ user, account }) => account?.type === "credentials" || admit(user, account!),
      // Nothing here may touch the database: next-auth answers an exception by signing out.
      jwt: ({ token, user }) => (user ? { pass: (user as KnownUser).pass } : token),
      session: ({ session, token }) => describeSession(session.expires, token.pass as Pass),
    },
  };
}

/** Checks a name and password, for the sign-in form and next-auth's own endpoint alike. */
async function authorize(
  { name, password }: Record<string, unknown>,
  request: Request,
): Promise<KnownUser> {
  const pass =
    typeof name === "string" && typeof password === "string"
      ? await checkPassword(context(), {
          name,
          password,
          address: addressOf(request.headers),
        }).catch(unavailable)
      : refuse("bad-request");
  if (isRefusal(pass)) throw new SignInRefused(pass);
  return { pass };
}

/** Finds or creates the player for a provider's user. A refusal becomes the page to go to. */
async function admit(user: KnownUser, account: Account): Promise<true | string> {
  const pass = await enterWithProvider(context(), {
    provider: account.provider,
    providerId: account.providerAccountId,
    name: user.name ?? "",
    address: addressOf(await headers()),
  }).catch(unavailable);
  if (isRefusal(pass)) return `/sign-in?error=${pass.refusal}&wait=${pass.waitSeconds ?? 0}`;
  user.pass = pass;
  return true;
}

/** Answers next-auth's session endpoint with the player's current name, if the pass holds. */
async function describeSession(expires: string, pass: Pass): Promise<Session> {
  const player = await findPlayer(context().db, pass).catch(() => pass);
  return { expires, user: player ? { name: player.name } : undefined };
}

/** Logs next-auth's errors, except a refused sign-in, which is no fault. */
function logAuthError(error: Error): void {
  if (!(error instanceof SignInRefused)) logFault(error);
}
