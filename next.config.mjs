import { PHASE_PRODUCTION_SERVER } from "next/constants.js";
import { hostname } from "node:os";
import { DAMAGED_PATH_REDIRECT } from "./lib/damaged-path.mjs";
import { LANGUAGE_REDIRECTS } from "./lib/language-link.mjs";
import { MAX_BODY_BYTES } from "./lib/request-size.mjs";

const development = process.env.NODE_ENV === "development";

// Next's own inline scripts need 'unsafe-inline'; docs/security.md weighs that against a nonce.
const contentSecurityPolicy = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${development ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

const securityHeaders = Object.entries({
  "Content-Security-Policy": contentSecurityPolicy,
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
  // Not `no-referrer`, which blanks the Origin header that Next checks on form posts.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
}).map(([key, value]) => ({ key, value }));

// Browsers honour these two headers only over HTTPS, and warn about the first over HTTP.
const httpsHeaders = [
  { key: "Cross-Origin-Opener-Policy", value: "same-origin" },
  { key: "Strict-Transport-Security", value: "max-age=31536000" },
];

// Every page loads the scripts of these entries. Next adds the home page's to every route.
const ALWAYS_LOADED = ["app/layout", "app/error", "app/(play)/page"];

/**
 * Says whether a module is a script that every page loads.
 * @param {{ type: string }} module
 * @param {{ chunkGraph: { getModuleChunks: (module: object) => { name: string }[] } }} build
 * @returns {boolean}
 */
function isAlwaysLoaded(module, { chunkGraph }) {
  if (!module.type.startsWith("javascript")) return false;
  return chunkGraph.getModuleChunks(module).some(({ name }) => ALWAYS_LOADED.includes(name));
}

/**
 * Puts the modules that every page loads into one shared chunk. By default, webpack also copies
 * small shared modules, such as the form and its messages, into each page's chunk, and a browser
 * downloads both.
 * @type {NonNullable<import("next").NextConfig["webpack"]>}
 */
function shareLayoutScript(webpackConfig, { isServer, dev }) {
  if (isServer || dev) return webpackConfig;
  webpackConfig.optimization.splitChunks.cacheGroups.frame = {
    name: "frame",
    enforce: true,
    priority: 50,
    test: isAlwaysLoaded,
  };
  return webpackConfig;
}

/** @type {import("next").NextConfig} */
const config = {
  // Tests build elsewhere, so that they can run beside a live server.
  distDir: process.env.MARK_BUILD_DIR ?? ".next",
  agentRules: false,
  env: { MARK_BUILT_FOR: process.env.VERCEL_ENV ?? "" },
  allowedDevOrigins: ["127.0.0.1", hostname()],
  poweredByHeader: false,
  images: { unoptimized: true },
  // `npm run typecheck` checks the types, so the build in `npm start` need not wait for that.
  typescript: { ignoreBuildErrors: true },
  experimental: { serverActions: { bodySizeLimit: MAX_BODY_BYTES } },
  // `next dev` uses Turbopack, which stops at a webpack setting unless it has one of its own.
  turbopack: {},
  redirects: async () => [DAMAGED_PATH_REDIRECT, ...LANGUAGE_REDIRECTS],
  headers: async () => [
    { source: "/:path*", headers: securityHeaders },
    {
      source: "/:path*",
      has: [{ type: "header", key: "x-forwarded-proto", value: "https" }],
      headers: httpsHeaders,
    },
  ],
};

/**
 * Gives Next its config. The plugins that compile the message catalogues and the service worker are
 * left out when serving in production, since a package comes built and lacks their sources.
 * @param {string} phase
 * @returns {Promise<import("next").NextConfig>}
 */
export default async function configure(phase) {
  if (phase === PHASE_PRODUCTION_SERVER) return config;
  const { default: createPlugin } = await import("next-intl/plugin");
  const { addWorker } = await import("./worker/plugin.mjs");
  const withLanguages = createPlugin({
    requestConfig: "./app/_shell/language/request.ts",
    experimental: {
      createMessagesDeclaration: "./messages/en.json",
      messages: { path: "./messages", format: "json", locales: "infer", precompile: true },
    },
  });
  return withLanguages({
    ...config,
    webpack: (webpackConfig, build) => addWorker(shareLayoutScript(webpackConfig, build), build),
  });
}
