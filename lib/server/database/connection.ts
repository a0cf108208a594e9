import type { ClientConfig } from "pg";

/** How long to wait for a connection. A sleeping Neon database wakes well within it. */
export const CONNECT_MS: number = 6000;

/** Turns a provider's connection string into the driver's options. */
export function connectionOptions(databaseUrl: string, ca?: string): ClientConfig {
  const url = new URL(databaseUrl);
  const ssl = tlsOptions(url, ca);
  // The driver lets the string's `sslmode` override the `ssl` option.
  if (ssl) url.searchParams.delete("sslmode");
  return { connectionString: url.href, ssl, connectionTimeoutMillis: CONNECT_MS };
}

/** Decides how to check the server's certificate, or leaves that to the connection string. */
function tlsOptions(url: URL, ca?: string): ClientConfig["ssl"] {
  const mode = url.searchParams.get("sslmode");
  if (ca) return { ca: ca.replaceAll("\\n", "\n") };
  // Supabase signs with its own authority, so without its certificate we can only encrypt.
  if (/\.supabase\.(com|co)$/.test(url.hostname) && (mode ?? "require") === "require") {
    return { rejectUnauthorized: false };
  }
  return mode === "require" ? { rejectUnauthorized: true } : undefined;
}
