import ipaddr from "ipaddr.js";
import type { ClientConfig } from "pg";
import { parse } from "pg-connection-string";

/** The driver's options. They always limit the wait for a connection. */
export type ConnectionOptions = ClientConfig & { connectionTimeoutMillis: number };

// A sleeping Neon database usually wakes well within this.
const CONNECT_MS: number = 6000;

// Any of these in the string makes the driver drop its `ssl` option.
const TLS_PARAMETERS: string[] = ["ssl", "sslcert", "sslkey", "sslrootcert", "sslnegotiation"];

// The values of `sslmode` that are passed on unchanged. Each is an explicit choice of weaker
// checks.
const EXPLICIT_MODES: string[] = ["disable", "no-verify", "verify-ca"];

// Patterns for the parameters that need no warning, whatever their value. The driver or this file
// acts on them, except `pgbouncer` and `supa`, which providers add and which ask nothing of it.
const UNDERSTOOD_NAMES: string[] = [
  ...TLS_PARAMETERS,
  "sslmode|uselibpqcompat|host|port|user|password|options|client_encoding|pgbouncer|supa",
  "(fallback_)?application_name|(statement|lock|query|idle_in_transaction_session)_timeout",
];

// Matches a `name=value` that needs no warning: one of those names, or one of three exact settings.
const UNDERSTOOD: RegExp = new RegExp(
  `^(${UNDERSTOOD_NAMES.join("|")})=|^(schema=public|channel_binding=(prefer|disable))$`,
);

/** Turns a provider's connection string into the driver's options. */
export function connectionOptions(databaseUrl: string, ca?: string): ConnectionOptions {
  const url = new URL(databaseUrl);
  const { searchParams: parameters } = url;
  if (parameters.get("sslrootcert") === "system") {
    // To libpq this means the usual authorities. The driver would look for a file of that name.
    parameters.delete("sslrootcert");
    parameters.set("sslmode", "verify-full");
  }
  const isTlsOff = parameters.get("sslmode") === "disable";
  const tlsOptions = ca && !isTlsOff ? withAuthority(url, ca) : withDefaultTls(url);
  const channelBinding = parameters.get("channel_binding");
  return {
    ...tlsOptions,
    connectionTimeoutMillis: timeoutOf(parameters) ?? CONNECT_MS,
    enableChannelBinding: channelBinding === "require" || channelBinding === "prefer",
  };
}

/** Gives a warning for each connection string parameter that the driver doesn't fully support. */
export function parameterWarnings(databaseUrl: string): string[] {
  const { searchParams: parameters } = new URL(databaseUrl);
  if (timeoutOf(parameters)) parameters.delete("connect_timeout");
  return [...parameters]
    .filter(([name, value]) => !UNDERSTOOD.test(`${name}=${value}`))
    .map(([name]) => `The connection string's "${name}" ${shortfallOf(name)}.`);
}

/** Gives the end of the warning for an unsupported parameter. */
function shortfallOf(name: string): string {
  switch (name) {
    case "schema":
      return "is ignored: MARK's tables are in the role's default schema, usually public";
    case "channel_binding":
      return "is used if the server offers it, but the driver can't insist on it";
    case "connect_timeout":
      return "is ignored: it must be a whole number of seconds above 0";
    default:
      return "is ignored: the driver has no such setting";
  }
}

/**
 * Reads `connect_timeout` as milliseconds. A value of 0 is ignored: to libpq it means waiting for
 * ever, which would let requests pile up.
 */
function timeoutOf(parameters: URLSearchParams): number | undefined {
  const seconds = parameters.get("connect_timeout") ?? "";
  return /^[1-9]\d{0,5}$/.test(seconds) ? Number(seconds) * 1000 : undefined;
}

/** Builds TLS options that trust a private CA, and any certificates that the string names. */
function withAuthority(url: URL, ca: string): ClientConfig {
  url.searchParams.delete("sslmode");
  const { ssl, sslnegotiation } = parse(url.href);
  if (ssl === false) return { connectionString: url.href };
  for (const name of TLS_PARAMETERS) url.searchParams.delete(name);
  const files = (typeof ssl === "object" ? ssl : {}) as { ca?: string };
  const authorities = [ca.replaceAll("\\n", "\n"), files.ca].filter(Boolean).join("\n");
  return { connectionString: url.href, sslnegotiation, ssl: { ...files, ca: authorities } };
}

/**
 * Turns on TLS with full verification, unless the string explicitly asks for less, or sets no mode
 * and the server is on this machine. The modes that libpq leaves unverified, such as `prefer`, are
 * verified too.
 */
function withDefaultTls(url: URL): ClientConfig {
  const { searchParams: parameters } = url;
  const mode = parameters.get("sslmode") ?? (parameters.get("ssl") === "0" ? "disable" : null);
  const isWanted = mode ? !EXPLICIT_MODES.includes(mode) : !isThisMachine(url);
  if (isWanted) parameters.set("sslmode", "verify-full");
  return { connectionString: url.href };
}

/** Says whether a connection string names a Unix socket or a loopback address. */
function isThisMachine(url: URL): boolean {
  const host = parse(url.href).host || process.env.PGHOST || "localhost";
  if (host.startsWith("/") || host.toLowerCase() === "localhost") return true;
  return ipaddr.isValid(host) && ipaddr.process(host).range() === "loopback";
}
