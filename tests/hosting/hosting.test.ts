import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectionOptions, parameterWarnings } from "@/lib/server/database/connection";
import { captureConsoleErrors, describeFault } from "@/lib/server/errors";
import { isPreviewWithoutDatabase } from "@/lib/server/preview";
import { findDirectUrl, readSettings } from "@/lib/server/settings";
import { scratchFolder } from "@/scripts/harness/processes";

const AUTH_SECRET = "the secret of these tests";
const at = (host, query = "sslmode=require") => `postgres://user:pw@${host}/db?${query}`;
// With no options, Node checks the certificate and the name on it.
const VERIFIED = {};
const BASE = { AUTH_SECRET, DATABASE_URL: at("db.test") };

test.each([
  [
    "Neon",
    {
      DATABASE_URL: at("ep-pooler.neon.tech", "sslmode=require&channel_binding=require"),
      DATABASE_URL_UNPOOLED: at("ep.neon.tech"),
    },
    "DATABASE_URL",
    "DATABASE_URL_UNPOOLED",
  ],
  [
    "Supabase",
    {
      POSTGRES_URL: at("eu.pooler.supabase.com:6543", "sslmode=require&supa=base-pooler.x"),
      POSTGRES_PRISMA_URL: at("eu.pooler.supabase.com:6543", "sslmode=require&pgbouncer=true"),
      POSTGRES_URL_NON_POOLING: at("eu.pooler.supabase.com:5432"),
    },
    "POSTGRES_PRISMA_URL",
    "POSTGRES_URL_NON_POOLING",
  ],
  [
    "Supabase's dashboard",
    {
      DATABASE_URL: at("eu.pooler.supabase.com:6543", "pgbouncer=true"),
      DIRECT_URL: at("eu.pooler.supabase.com:5432", ""),
    },
    "DATABASE_URL",
    "DIRECT_URL",
  ],
  [
    "Prisma Postgres",
    {
      DATABASE_URL: at("db.prisma.io"),
      POSTGRES_URL: at("db.prisma.io"),
      DATABASE_URL_POOLED: at("pooled.db.prisma.io"),
    },
    "DATABASE_URL_POOLED",
    "DATABASE_URL",
  ],
])("%s: pooled for the app, direct for migrations, both verified", (_, env, pooled, direct) => {
  const urls = [readSettings({ ...env, AUTH_SECRET }).databaseUrl, findDirectUrl(env)];
  expect(urls).toEqual([env[pooled], env[direct]]);
  for (const url of urls) {
    expect(new pg.Client(connectionOptions(url)).ssl).toEqual(VERIFIED);
  }
});

test.each([
  ...["db.test", "192.0.2.1", "[2001:db8::1]", "localhost.test", "127.0.0.1.test"].map((host) => [
    host,
    "",
    VERIFIED,
  ]),
  ...["localhost", "LOCALHOST", "127.0.0.2", "[::1]", "%2Frun%2Fpostgresql"].map((host) => [
    host,
    "",
    false,
  ]),
  ["localhost", "host=db.test", VERIFIED],
  ["localhost", "sslmode=require", VERIFIED],
  ["db.test", "host=/run/postgresql", false],
  ["db.test", "sslmode=allow", VERIFIED],
  ["db.test", "sslmode=require&uselibpqcompat=true", VERIFIED],
  ["db.test", "sslmode=disable", false],
  ["db.test", "ssl=0", false],
])("%s?%s has the TLS options %j", (host, query, ssl) =>
  expect(new pg.Client(connectionOptions(at(host, query))).ssl).toEqual(ssl),
);

test("a supplied certificate turns verification on", () => {
  expect(new pg.Client(connectionOptions(at("db.x.supabase.co"), "a\\nb")).ssl).toEqual({
    ca: "a\nb",
  });
});

const clientFor = (query, ca?) => new pg.Client(connectionOptions(at("db.test", query), ca));

test.each([
  "ssl=true",
  "ssl=1",
  "sslmode=verify-full",
  "sslnegotiation=direct",
  "sslrootcert=system",
])("%s keeps a supplied certificate", (query) =>
  expect(clientFor(query, "ours").ssl).toEqual({ ca: "ours" }),
);

test("sslmode=disable wins over a supplied certificate", () =>
  expect(clientFor("sslmode=disable", "ours").ssl).toBe(false));

test("a supplied certificate joins the files that the string names", () => {
  const file = join(scratchFolder(), "file.pem");
  writeFileSync(file, "theirs");
  const query = new URLSearchParams({ sslrootcert: file, sslcert: file });
  expect(clientFor(query, "ours").ssl).toEqual({ ca: "ours\ntheirs", cert: "theirs" });
});

test("sslrootcert=system verifies against the usual authorities", () =>
  expect(clientFor("sslrootcert=system").ssl).toEqual({}));

test("channel_binding and connect_timeout reach the driver", () => {
  expect(connectionOptions(at("h", "channel_binding=require&connect_timeout=15"))).toMatchObject({
    enableChannelBinding: true,
    connectionTimeoutMillis: 15_000,
  });
  expect(connectionOptions(at("h", "connect_timeout=0"))).toMatchObject({
    enableChannelBinding: false,
    connectionTimeoutMillis: 6000,
  });
});

test.each([
  ["sslmode=require&pgbouncer=true&schema=public&connect_timeout=15", []],
  ["schema=mark", [/"schema" is ignored.*default schema/]],
  ["channel_binding=require", [/"channel_binding".*can't insist/]],
  ["connect_timeout=0&connection_limit=1", [/"connect_timeout".*above 0/, /"connection_limit"/]],
])("%s gets the warnings %s", (query, warnings) =>
  expect(parameterWarnings(at("h", query))).toEqual(warnings.map((w) => expect.stringMatching(w))),
);

test("GitHub's address loses its trailing slash", () =>
  expect(readSettings({ ...BASE, AUTH_GITHUB_URL: "https://git.test/" }).AUTH_GITHUB_URL).toBe(
    "https://git.test",
  ));

test.each([
  ...["tea#pot", "12#pot", "tea/pot", "tea?pot"].map((password) => [
    { DATABASE_URL: `postgresql://mark:${password}@db.test/mark` },
    /^DATABASE_URL .*Percent-encode/,
  ]),
  [{ DATABASE_URL: "", STORAGE_DATABASE_URL: at("h") }, /but STORAGE_DATABASE_URL is/],
  [{ DATABASE_URL: "", TEST_DATABASE_URL: at("h") }, /Storage tab/],
  [{ DATABASE_URL: " " }, /^DATABASE_URL is not set.*Storage tab/],
  [{ AUTH_SECRET: "" }, /^AUTH_SECRET is not set.*openssl/],
  [{ AUTH_SECRET: "short" }, /^AUTH_SECRET must have at least 16/],
  [{ MARK_TRUST_PROXY: "maybe" }, /^MARK_TRUST_PROXY must be true or false/],
  [{ AUTH_GITHUB_ID: "id" }, /AUTH_GITHUB_SECRET must be set together/],
])("%j is refused by name", (env, message) =>
  expect(() => readSettings({ ...BASE, ...env })).toThrow(message),
);

test.each([
  [{}, "", false],
  [{ VERCEL_ENV: "production" }, "production", false],
  [{ VERCEL_ENV: "preview" }, "production", true],
  [{}, "preview", true],
  [{ VERCEL_ENV: "preview", MARK_MIGRATE_PREVIEW: "TRUE" }, "preview", false],
])("%j, built for %j, is kept from the database: %s", (env, builtFor, expected) => {
  vi.stubEnv("MARK_BUILT_FOR", builtFor);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(isPreviewWithoutDatabase(env)).toBe(expected);
});

test("a fault is one line of JSON with no secret in it", () => {
  const fault = new Error(
    `Invalid call:\n  stamp: "private"\nNo ${at("h")} $argon2id$v=19$x eyJ${"a".repeat(40)} ${AUTH_SECRET}`,
  );
  const line = describeFault(fault, { AUTH_SECRET }, new Date(0));
  expect(line).not.toMatch(/\n|private/);
  expect(JSON.parse(line)).toMatchObject({
    level: "error",
    time: "1970-01-01T00:00:00.000Z",
    message: "No [hidden] [hidden] [hidden] [hidden]",
  });
});

test.each([
  [["`host` header does not match\n`origin`"], "`host` header does not match `origin`"],
  [["%s failed:", "Action", { status: 500 }], "Action failed: { status: 500 }"],
])("what Next prints as %j is logged in words", (parts, message) => {
  const { error } = console;
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => {
    console.error = error;
    log.mockRestore();
  });
  captureConsoleErrors();
  console.error(...parts);
  expect(JSON.parse(log.mock.calls[0][0])).toMatchObject({ message });
});

test("a thrown object is logged with its fields", () =>
  expect(describeFault({ errno: 51 }, {}, new Date(0))).toContain("{ errno: 51 }"));
