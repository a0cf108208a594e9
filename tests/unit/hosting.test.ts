import { readFileSync } from "node:fs";
import pg from "pg";
import { expect, test } from "vitest";
import { connectionOptions } from "@/lib/server/database/connection";
import { describeFault } from "@/lib/server/errors";
import { findDirectUrl, readSettings } from "@/lib/server/settings";
import { shouldMigrate } from "@/scripts/vercel/build";

const AUTH_SECRET = "the secret of these tests";
const at = (host, query = "sslmode=require") => `postgres://user:pw@${host}/db?${query}`;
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
    true,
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
    false,
  ],
  [
    "Supabase's dashboard",
    {
      DATABASE_URL: at("eu.pooler.supabase.com:6543", "pgbouncer=true"),
      DIRECT_URL: at("eu.pooler.supabase.com:5432", ""),
    },
    "DATABASE_URL",
    "DIRECT_URL",
    false,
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
    true,
  ],
])(
  "%s: pooled for the app, direct for migrations, both encrypted",
  (_, env, pooled, direct, verified) => {
    const urls = [readSettings({ ...env, AUTH_SECRET }).databaseUrl, findDirectUrl(env)];
    expect(urls).toEqual([env[pooled], env[direct]]);
    for (const url of urls)
      expect(new pg.Client(connectionOptions(url)).ssl).toEqual({ rejectUnauthorized: verified });
  },
);

test("a supplied certificate turns verification on", () => {
  expect(new pg.Client(connectionOptions(at("db.x.supabase.co"), "a\\nb")).ssl).toEqual({
    ca: "a\nb",
  });
});

test.each([
  [{ DATABASE_URL: " " }, /^DATABASE_URL is not set.*Storage tab/],
  [{ AUTH_SECRET: "" }, /^AUTH_SECRET is not set.*openssl/],
  [{ AUTH_SECRET: "short" }, /^AUTH_SECRET must have at least 16/],
  [{ MARK_TRUST_PROXY: "maybe" }, /^MARK_TRUST_PROXY must be true or false/],
  [{ AUTH_GITHUB_ID: "id" }, /AUTH_GITHUB_SECRET must be set together/],
])("%j is refused by name", (env, message) =>
  expect(() => readSettings({ ...BASE, ...env })).toThrow(message),
);

test.each([
  [{ VERCEL_ENV: "production" }, true],
  [{ VERCEL_ENV: "preview" }, false],
  [{ VERCEL_ENV: "preview", MARK_MIGRATE_PREVIEW: "TRUE" }, true],
])("%j migrates: %s", (env, expected) =>
  expect(shouldMigrate(env, readSettings({ ...BASE, ...env }))).toBe(expected),
);

test("the Deploy button asks for one secret and offers Neon", () => {
  const { searchParams } = new URL(
    /https:\/\/vercel.com\/new\/clone\S+/.exec(readFileSync("README.md", "utf8"))[0],
  );
  expect(searchParams.get("env")).toBe("AUTH_SECRET");
  expect(JSON.parse(searchParams.get("stores"))).toEqual([
    { type: "integration", integrationSlug: "neon", productSlug: "neon", protocol: "storage" },
  ]);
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
