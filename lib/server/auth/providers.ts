import { customFetch } from "next-auth";
import type { Provider } from "next-auth/providers";
import GitHub from "next-auth/providers/github";
import Google from "next-auth/providers/google";
import type { Settings } from "../settings";

/** The outside services that a player can sign in with. */
export type ProviderId = "github" | "google";

const TIMEOUT_MS: number = 8000;

/** Lists the providers whose settings are present. */
export function enabledProviders(settings: Settings): ProviderId[] {
  const clientIds = { github: settings.AUTH_GITHUB_ID, google: settings.AUTH_GOOGLE_ID };
  return (["github", "google"] as const).filter((id) => clientIds[id]);
}

/** Sets up the enabled providers. next-auth reads their ids and secrets by itself. */
export function outsideProviders(settings: Settings): Provider[] {
  return enabledProviders(settings).map((id) =>
    id === "github" ? github(settings) : google(settings),
  );
}

/** Configures GitHub sign-in, asking for the public profile only. */
function github({ AUTH_GITHUB_URL: baseUrl }: Settings): Provider {
  const url = baseUrl ? `${baseUrl}/api/v3/user` : "https://api.github.com/user";
  return GitHub({
    enterprise: { baseUrl },
    [customFetch]: fetchWithTimeout,
    checks: ["pkce", "state"],
    authorization: { params: { scope: "" } },
    // next-auth's own request would also fetch the e-mail address, which this site doesn't want.
    userinfo: {
      url,
      request: ({ tokens }: { tokens: { access_token?: string } }) =>
        fetchProfile(url, tokens.access_token),
    },
    profile: ({ id, login }) => ({ id: String(id), name: login }),
  });
}

/** Configures Google sign-in, asking for the profile without the e-mail address. */
function google({ AUTH_GOOGLE_ISSUER: issuer }: Settings): Provider {
  return Google({
    ...(issuer && { issuer }),
    [customFetch]: fetchWithTimeout,
    checks: ["pkce", "state"],
    authorization: { params: { scope: "openid profile" } },
    profile: ({ sub, given_name, name }) => ({ id: sub, name: given_name ?? name }),
  });
}

/** Reads a GitHub user's public profile. */
async function fetchProfile(url: string, token?: string): Promise<unknown> {
  const response = await fetchWithTimeout(url, {
    headers: { Authorization: `Bearer ${token}`, "User-Agent": "mark-game" },
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status} when asked for a profile.`);
  return response.json();
}

/** Calls a provider, and gives up on one that hangs. */
function fetchWithTimeout(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
}
