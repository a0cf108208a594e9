import { createHash, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { OAuth2Issuer } from "oauth2-mock-server";
import { listenOnLoopback } from "../../scripts/harness/proxy";

/** Stands in for GitHub and Google on loopback, with a consent page that asks who you are. */
export async function startProviders() {
  const grants = new Map();
  const google = new OAuth2Issuer();
  await google.keys.generate("RS256");

  const server = await listenOnLoopback(
    createServer(async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, server.url);
      const params = Object.fromEntries([
        ...searchParams,
        ...new URLSearchParams(await text(request)),
      ]);
      const reply = await routes[`${request.method} ${pathname}`]?.(params, request);
      if (reply instanceof URL) response.writeHead(302, { location: reply.href }).end();
      else if (typeof reply === "string") {
        response.writeHead(200, { "content-type": "text/html" }).end(reply);
      } else {
        response
          .writeHead(reply ? 200 : 400, { "content-type": "application/json" })
          .end(JSON.stringify(reply ?? {}));
      }
    }),
  );
  google.url = server.url;

  const consent =
    () => `<form method="post"><label>Id <input name="id"></label><label>Called <input name="called"></label>
    <button>Authorize</button><button name="cancel" value="yes">Cancel</button></form>`;
  const decide = (iss) => (params) => {
    const code = randomUUID();
    grants.set(code, params);
    const answer = params.cancel ? { error: "access_denied" } : { code };
    return new URL(
      `${params.redirect_uri}?${new URLSearchParams({ ...answer, state: params.state, iss })}`,
    );
  };
  const redeem = ({ code, code_verifier, redirect_uri }) => {
    const grant = grants.get(code);
    const challenge = createHash("sha256").update(code_verifier).digest("base64url");
    return grant?.code_challenge === challenge && grant.redirect_uri === redirect_uri
      ? grant
      : undefined;
  };

  const routes = {
    "GET /login/oauth/authorize": consent,
    "POST /login/oauth/authorize": decide(`${server.url}/login/oauth`),
    "POST /login/oauth/access_token": (params) =>
      redeem(params) && { access_token: params.code, scope: "", token_type: "bearer" },
    "GET /api/v3/user": (_, { headers }) => {
      const { id, called } = grants.get(headers.authorization.replace("Bearer ", ""));
      return {
        login: called,
        id: Number(id),
        type: "User",
        name: "A Real Name",
        email: null,
        avatar_url: "https://avatars.test/1",
      };
    },
    "GET /.well-known/openid-configuration": () => ({
      issuer: server.url,
      authorization_endpoint: `${server.url}/o/oauth2/v2/auth`,
      token_endpoint: `${server.url}/token`,
      userinfo_endpoint: `${server.url}/v1/userinfo`,
      jwks_uri: `${server.url}/certs`,
      code_challenge_methods_supported: ["plain", "S256"],
      id_token_signing_alg_values_supported: ["RS256"],
    }),
    "GET /certs": () => ({ keys: google.keys.toJSON() }),
    "GET /o/oauth2/v2/auth": consent,
    "POST /o/oauth2/v2/auth": decide(server.url),
    "POST /token": async (params) => {
      const grant = redeem(params);
      if (!grant) return undefined;
      const claims = {
        aud: grant.client_id,
        azp: grant.client_id,
        sub: grant.id,
        given_name: grant.called,
        name: "A Real Name",
        email: "private@mail.test",
        picture: "https://avatars.test/1",
      };
      const id_token = await google.buildToken({
        scopesOrTransform: (_, payload) => Object.assign(payload, claims),
      });
      return {
        access_token: randomUUID(),
        expires_in: 3599,
        scope: grant.scope,
        token_type: "Bearer",
        id_token,
      };
    },
  };

  const settings = {
    AUTH_GITHUB_ID: "github-client",
    AUTH_GITHUB_SECRET: "github-secret",
    AUTH_GITHUB_URL: server.url,
    AUTH_GOOGLE_ID: "google-client",
    AUTH_GOOGLE_SECRET: "google-secret",
    AUTH_GOOGLE_ISSUER: server.url,
  };
  return { settings, close: server.close };
}
