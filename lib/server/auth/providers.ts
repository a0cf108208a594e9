import { customFetch } from "next-auth";
import type { Provider } from "next-auth/providers";
import GitHub from "next-auth/providers/github";
import Google from "next-auth/providers/google";
import type { Settings } from "../settings";

/** The outside services that a player can sign in with. */
export type ProviderId = "github" | "google";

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

/** GitHub, asked for the public profile alone. */
function github({ AUTH_GITHUB_URL: baseUrl }: Settings): Provider {
  const url = baseUrl ? `${baseUrl}/api/v3/user` : "https://api.github.com/user";
  return GitHub({
    enterprise: { baseUrl },
    [customFetch]: fetchBriefly,
    checks: ["pkce", "state"],
    authorization: { params: { scope: "" } },
    // The stock request goes on to ask for the e-mail address.
    userinfo: {
      url,
      request: ({ tokens }: { tokens: { access_token?: string } }) =>
        fetchProfile(url, tokens.access_token),
    },
    profile: ({ id, login }) => ({ id: String(id), name: login }),
  });
}

/** Google, asked for the profile without the e-mail address. */
function google({ AUTH_GOOGLE_ISSUER: issuer }: Settings): Provider {
  return Google({
    ...(issuer && { issuer }),
    [customFetch]: fetchBriefly,
    checks: ["pkce", "state"],
    authorization: { params: { scope: "openid profile" } },
    profile: ({ sub, given_name, name }) => ({ id: sub, name: given_name ?? name }),
  });
}

/** Reads a GitHub user's public profile. */
async function fetchProfile(url: string, token?: string): Promise<unknown> {
  const response = await fetchBriefly(url, {
    headers: { Authorization: `Bearer ${token}`, "User-Agent": "mark-game" },
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status} when asked for a profile.`);
  return response.json();
}

/** Calls a provider, and gives up on one that hangs. */
function fetchBriefly(...[url, init]: Parameters<typeof fetch>): Promise<Response> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(8000) });
}
